// Hooks that look at the rest of their entity, and hooks that queue commands.
#pragma once

#include <stdexcept>
#include <string>

#include "recs/scene.h"

namespace whole {

struct [[recs::schema(entity_capacity = 200)]] Schema {};

struct [[recs::component]] Place {
    int cell = 0;
};
struct [[recs::component]] Body {
    struct [[recs::component]] Round {};
    struct [[recs::component]] Square {};
};
struct [[recs::component]] Name {};

// Points outside the scene, so that it can be read after the scene's destructor.
struct [[recs::resource]] Log {
    std::string* text;
    std::string throws_at;
};

// Notes the event, with a '?' unless the entity has all three top-level components.
using whole_entities = recs::view<const Place, const Body, const Name>;
inline void note(const std::string& event, recs::entity self, const whole_entities& all, const Log& log) {
    *log.text += event + (all.contains(self) ? " " : "? ");
    if (event == log.throws_at) {
        throw std::runtime_error{event};
    }
}

[[recs::on_set]] inline void placed(Place& place, recs::entity self, whole_entities all, const Log& log) {
    note("+place" + std::to_string(place.cell), self, all, log);
}
[[recs::on_reset]] inline void lifted(Place&, recs::entity self, whole_entities all, const Log& log) {
    note("-place", self, all, log);
}
[[recs::on_set]] inline void built(Body&, recs::entity self, whole_entities all, const Log& log) {
    note("+body", self, all, log);
}
[[recs::on_reset]] inline void razed(Body&, recs::entity self, whole_entities all, const Log& log) {
    note("-body", self, all, log);
}
[[recs::on_set]] inline void rounded(Body::Round&, recs::entity self, whole_entities all, const Log& log) {
    note("+round", self, all, log);
}
[[recs::on_reset]] inline void flattened(Body::Round&, recs::entity self, whole_entities all,
                                         const Log& log) {
    note("-round", self, all, log);
}

}  // namespace whole

namespace dominoes {

enum class Phase { Push, Look, Draw };
struct [[recs::schema(entity_capacity = 2000, group_enum = Phase, pure)]] Schema {};

// Each one that appears queues the next.
struct [[recs::component]] Domino {
    int behind = 0;
};
struct [[recs::component]] Finger {};
struct [[recs::component(transient)]] Fuse {};
struct [[recs::component]] Ash {};
struct [[recs::resource]] Seen {
    recs::index dominoes;
};

[[recs::on_set]] inline void topple(Domino& domino, recs::commands<Domino>& later) {
    if (domino.behind != 0) {
        later.create(Domino{domino.behind - 1});
    }
}

[[recs::on_reset]] inline void burn(Fuse&, recs::entity self, recs::commands<Ash>& later) {
    later.set<Ash>(self);
}

[[recs::system(Phase::Push)]] inline const Domino& push(Domino& out, const Finger&, Domino&&) {
    out.behind = 2;
    return out;
}

[[recs::system(Phase::Look), recs::once]] inline void look(recs::view<const Domino> all, Seen& seen) {
    seen.dominoes = all.size();
}

}  // namespace dominoes
