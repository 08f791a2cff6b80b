// Uses what header format 2 added. Never edit it: format2.recs.h and format2.save were made from it.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "recs/prefab.h"

namespace format2 {

class Secret {
public:
    explicit Secret(int code = 0) : code_{code} {}
    [[nodiscard]] int code() const { return code_; }

private:
    int code_;
};

struct Tune {
    const char* title = "";
};

}  // namespace format2

template <>
struct recs::codec<format2::Tune> {
    static bool encode(const format2::Tune& tune) { return tune.title[0] != 0; }
    static format2::Tune decode(const bool& is_march) { return {is_march ? "march" : ""}; }
};

namespace format2 {

enum class Phase { Act, Count };
struct [[recs::schema(entity_capacity = 20'000, group_enum = Phase, pure, packed)]] Schema {};

using Name [[recs::component(relaxed)]] = std::string;
enum class [[recs::component]] Team : std::uint8_t { Red, Blue };

struct [[recs::component]] Health {
    int points = 10;
};

struct [[recs::component]] Armour {
    int points = 1;
};

struct [[recs::component]] Place {
    int local = 0, world = 0, below = 0;
};

struct [[recs::component]] Archer {
    recs::entity mark, last_arrow;
};

struct [[recs::component]] Arrow {};

struct [[recs::component, recs::link(tree, cascade)]] Parent {
    recs::entity of;
};

struct [[recs::component, recs::link]] Follows {
    recs::entity leader;
    int rank = 0;
};

struct [[recs::component(relaxed)]] Bag {
    std::map<std::string, std::vector<int>> pockets;
    std::optional<std::variant<int, Secret>> prize;
    std::chrono::milliseconds age{0};
    Tune tune;
    union Bits {
        std::uint32_t whole;
        float real;
    } bits{0};
};

struct [[recs::component(saved = false)]] Shadow {};

struct [[recs::event(keep = 3)]] Hit {
    int damage = 0;
};

struct [[recs::event(relaxed)]] Shout {
    std::string words;
};

struct [[recs::resource]] Totals {
    int health = 0;
};

struct [[recs::resource]] Log {
    int added = 0, changed = 0, removed = 0, followers = 0;
    std::string heard;
};

struct [[recs::resource(saved = false)]] Host {
    bool is_paused = false;
    int loads = 0;
    recs::prefab<Schema> arrow;
};

inline bool running(const Host& host, recs::view<recs::with<Health>> living) {
    return !host.is_paused && !living.empty();
}

inline void add(Totals& total, const Totals& part) {
    total.health += part.health;
}

[[recs::system, recs::run_if(running)]] inline void
shoot(Archer& archer, const Host& host, recs::send<Hit>& hits, recs::commands<Arrow>& later) {
    hits.to(archer.mark, {3});
    later.destroy(archer.last_arrow);
    archer.last_arrow = host.arrow.empty() ? later.create(Arrow{}) : later.spawn(host.arrow);
}

[[recs::system, recs::after(shoot)]] inline void suffer(Health& health, const Armour* armour,
                                                        recs::inbox<Hit> hits) {
    for (const Hit& hit : hits) {
        health.points -= hit.damage - (armour != nullptr ? armour->points : 0);
    }
}

[[recs::system, recs::parents_first(Parent)]] inline void place(Place& own,
                                                                recs::target<Parent, const Place> parent) {
    own.world = own.local + (parent ? parent->world : 0);
}

[[recs::system, recs::children_first(Parent), recs::after(place)]] inline void
count_below(Place& own, recs::linked<Parent, const Place> children) {
    own.below = 0;
    for (const auto [entity, child] : children) {
        own.below += 1 + child.below;
    }
}

[[recs::system(Phase::Count)]] inline void sum(const Health& health, recs::any_of<Name, Team>,
                                               recs::without<Arrow>, recs::reduce<Totals, add>& totals) {
    totals->health += health.points;
}

[[recs::system(Phase::Count)]] inline void note_added(recs::added<Health>, Log& log) {
    ++log.added;
}

[[recs::system(Phase::Count)]] inline void note_changed(recs::changed<Health>, Log& log) {
    ++log.changed;
}

[[recs::system(Phase::Count)]] inline void note_removed(recs::removed<Armour>, Log& log) {
    ++log.removed;
}

[[recs::system(Phase::Count), recs::once]] inline void
listen(recs::events<Shout> shouts,
       recs::view<const Follows, recs::maybe<const Armour>, recs::any_of<Name, Team>> followers, Log& log) {
    for (const auto [target, shout] : shouts) {
        log.heard += shout.words;
    }
    log.followers = static_cast<int>(followers.size());
}

[[recs::on_reset]] inline void mourn(const Name& name, recs::send<Shout>& shouts) {
    shouts.broadcast({name});
}

[[recs::on_set, recs::on_load]] inline void cast_shadow(const Health&, recs::entity self,
                                                        recs::commands<Shadow>& later) {
    later.set<Shadow>(self);
}

[[recs::on_load]] inline void count_load(Host& host) {
    ++host.loads;
}

}  // namespace format2
