// Names and macros of the user's that generated code might also want.
#pragma once

#include "recs/scene.h"

#define T 1
#define N 2
#define min(a, b) a
#define check(x) x

namespace game {
namespace std {}
namespace recs {}
namespace game {}
struct [[recs::schema(entity_capacity = 4)]] schema {};
struct [[recs::component]] scene { int value; int type; int name; };
struct [[recs::component]] components { int id; };
struct [[recs::resource]] detail { int index; };
[[recs::system]] inline void run(scene&, const components&, detail&) {}
[[recs::system]] inline void call(const scene&, ::recs::index) {}
}
