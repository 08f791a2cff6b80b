// Senders and readers of events, in every order.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "recs/scene.h"

namespace events {

enum class Group { Simulate, Draw };
struct [[recs::schema(entity_capacity = 10'000, group_enum = Group)]] Schema {};

struct [[recs::component]] Health {
    int points = 100;
};
struct [[recs::component]] Gun {
    recs::entity target;
    int damage = 1;
};
struct [[recs::component]] Mine {
    recs::entity target;
};
struct [[recs::component]] Trap {};
struct [[recs::component]] Button {};

struct [[recs::event(keep = 3)]] Hit {
    int damage = 0;
};
struct [[recs::event]] Died {};
struct [[recs::event(keep = 2)]] Click {};
struct [[recs::event]] Echo {
    int left = 0;
};
struct [[recs::event(relaxed, saved = false)]] Parcel {
    std::unique_ptr<std::string> text;
};
struct [[recs::event]] alignas(128) Wide {
    int value = 0;
};

using numbers = std::vector<int>;
struct [[recs::resource(saved = false)]] Seen {
    numbers early, suffered, drawn, echoes;
    std::vector<recs::entity> targets, dead, clicked;
    std::string unpacked;
};
struct [[recs::resource]] Rules {
    bool shielded = false;
};

[[recs::system]] inline void shoot(const Gun& gun, recs::send<Hit>& hits) {
    hits.to(gun.target, {gun.damage});
    hits.to(gun.target, {gun.damage + 1});
}

[[recs::system]] inline void explode(const Mine& mine, recs::send<Hit>& hits) {
    hits.to(mine.target, {50});
}

inline bool unshielded(const Rules& rules) {
    return !rules.shielded;
}

[[recs::system, recs::run_if(unshielded)]] inline void suffer(Health& health, const recs::inbox<Hit>& hits,
                                                              Seen& seen) {
    for (const Hit& hit : hits) {
        health.points -= hit.damage;
        seen.suffered.push_back(hit.damage);
    }
}

[[recs::system, recs::before(shoot, explode, spring)]] inline void brace(recs::inbox<Hit> hits, Seen& seen) {
    seen.early.push_back(hits.front().damage);
}

[[recs::system, recs::after(shoot), recs::before(suffer)]] inline void spring(const Trap&,
                                                                              recs::send<Hit>& hits) {
    hits.broadcast({999});
    throw std::runtime_error{"trap"};
}

[[recs::system(Group::Draw), recs::once]] inline void draw(recs::events<Hit> hits, Seen& seen) {
    for (const auto [target, hit] : hits) {
        seen.targets.push_back(target);
        seen.drawn.push_back(hit.damage);
    }
}

[[recs::on_reset]] inline void mourn(Health&, recs::entity self, recs::send<Died>& deaths) {
    deaths.to(self);
}

[[recs::system, recs::once]] inline void bury(recs::events<Died> deaths, Seen& seen) {
    for (const auto [target, death] : deaths) {
        seen.dead.push_back(target);
    }
}

[[recs::system(Group::Draw)]] inline void click(recs::entity self, const Button&, recs::send<Click>& clicks) {
    clicks.to(self);
}
[[recs::system]] inline void press(recs::entity self, recs::inbox<Click>, Seen& seen) {
    seen.clicked.push_back(self);
}

[[recs::system, recs::once]] inline void echo(recs::events<Echo> heard, recs::send<Echo>& said, Seen& seen) {
    for (const auto [target, sound] : heard) {
        seen.echoes.push_back(sound.left);
        sound.left != 0 ? said.broadcast({sound.left - 1}) : void();
    }
}

[[recs::system]] inline void unpack(recs::inbox<Parcel> parcels, Seen& seen) {
    for (const Parcel& parcel : parcels) {
        seen.unpacked += *parcel.text;
    }
}

[[recs::system, recs::once]] inline void widen(recs::send<Wide>& wide) {
    wide.broadcast({7});
}

}  // namespace events
