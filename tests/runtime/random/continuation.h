// A schema that is all fresh, whose systems and hooks would show any absent data that reached them.
#pragma once

#include "recs/scene.h"

namespace continuation {

enum class Phase { Act, Settle };
struct [[recs::schema(entity_capacity = 300, group_enum = Phase, fresh, pure,
                      packed = SCHEMA_IS_PACKED)]] Schema {};

struct [[recs::component]] Health {
    unsigned value = 100;
};
struct [[recs::component(transient)]] Hit {
    unsigned value = 1;
};
struct [[recs::component]] Pack {
    unsigned value = 2;
    char items[300] = {};
};
struct [[recs::component]] Mood {
    unsigned value = 3;
    struct [[recs::component]] Calm {
        unsigned value = 4;
    };
    struct [[recs::component]] Wild {
        unsigned value = 5;
    };
};
struct [[recs::resource]] Ledger {
    unsigned value;
};

[[recs::system]] inline const Hit* strike(Hit& out, const Pack& pack) {
    out.value = out.value * 3 + pack.value;
    return out.value % 3 != 0 ? &out : nullptr;
}

[[recs::system]] inline const Health& suffer(Health& out, const Hit& hit) {
    out.value = out.value * 5 + hit.value;
    return out;
}

[[recs::system]] inline const Mood::Calm* calm(Mood::Calm& out, const Health& health) {
    out.value = out.value * 7 + health.value / 4;
    return out.value % 4 == 0 ? &out : nullptr;
}

[[recs::system(Phase::Settle)]] inline void decide(recs::entity self, Health& health, const Mood& mood,
                                                   recs::commands<Health, Pack, Mood, Mood::Wild>& later) {
    health.value = health.value * 11 + mood.value;
    switch (health.value / 16 % 8) {
    case 0:
        return later.destroy(self);
    case 1:
        later.create<Pack>();
        return;
    case 2:
        return later.reset<Mood>(self);
    case 3:
        return later.set<Mood::Wild>(self);
    default:
        return;
    }
}

[[recs::on_set]] inline void rage(Mood::Wild& wild, recs::entity self, Ledger& ledger,
                                  recs::commands<Pack, Health>& later) {
    ledger.value = ledger.value * 13 + wild.value;
    wild.value = ledger.value;
    later.reset<Health>(self);
    later.set<Pack>(self);
}

}  // namespace continuation
