// Forward and repeated declarations, overloads, aliases, and every kind of namespace.
#pragma once

#include "recs/scene.h"

namespace game {
struct [[recs::component]] Health;
struct Poison;
[[recs::system]] inline void declared_first(Health&);
struct Health { int points = 10; };
struct [[recs::component]] Poison { int dose = 1; };
struct [[recs::component]] Poison;
using Life = Health;
typedef const Poison& Dose;
inline void declared_first(Health& health) { health.points += 1; }

[[recs::system]] inline void repeated(Health&, Dose);
[[recs::system, recs::after(declared_first)]] inline void repeated(Life& life, Dose poison) { life.points -= poison.dose; }

struct [[recs::component]] stat { int calls = 0; };
inline void stat(int) {}
[[recs::system]] inline void update(struct stat& counter) { counter.calls += 1; }
[[recs::system]] inline void update(struct stat& counter, const Health&) { counter.calls += 10; }
inline void update(const char*) {}

[[recs::system, recs::after(repeated)]] inline auto trailing(Poison& out, Poison&&, const Health&) -> const Poison& { return out; }
[[recs::system]] inline auto deduced(const Poison&, const recs::index = 0) { return true; }
extern "C" {
[[recs::system]] inline void c_linkage(const Health&) {}
}

inline namespace v1 { struct [[recs::component]] Versioned { int value; }; }
namespace {
struct [[recs::component]] Local { int value; };
[[recs::system]] void local(Local&, const Versioned&) {}
}
namespace left { struct [[recs::component]] Same {}; [[recs::system]] inline void step(Same&) {} }
namespace right::deep { struct [[recs::component]] Same {}; }
namespace alias = left;
using left::step;
[[recs::system, recs::after(step), recs::before(local)]] inline void by_using(const right::deep::Same&) {}
[[recs::system, recs::after(alias::step)]] inline void by_alias(const left::Same&) {}

struct Plain { struct [[recs::component]] Member; };
struct Plain::Member { int value; };
}

namespace game {
struct [[recs::schema(entity_capacity = 70)]] Schema {};
namespace editor {
struct [[recs::schema(entity_capacity = 3)]] Schema {};
struct [[recs::component]] Health { bool shown; };
[[recs::system]] inline void update(Health&) {}
}
}
