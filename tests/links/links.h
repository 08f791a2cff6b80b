// The schemas of the tests of links and prefabs, which share one generated header.
#pragma once

#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "recs/prefab.h"

namespace army {

struct [[recs::schema(entity_capacity = 20'000, pure)]] Schema {};

struct [[recs::component, recs::link(tree, cascade)]] Parent {
    recs::entity of;
};

struct [[recs::component, recs::link]] HeldBy {
    recs::entity owner;
    int pocket = 0;
};

struct [[recs::component, recs::link(cascade)]] Bound {
    recs::entity to;
};

struct [[recs::component(transient), recs::link]] Touching {
    recs::entity other;
};

struct [[recs::component(saved = false), recs::link(cascade)]] ShadowOf {
    recs::entity of;
};

struct [[recs::component(relaxed, saved = false), recs::link]] Caption {
    recs::entity of;
    std::unique_ptr<int> font{};
};

struct [[recs::component]] State {
    struct [[recs::component]] Idle {};
    struct [[recs::component, recs::link]] Chasing {
        recs::entity prey;
    };
};

// Copying one that is brittle throws.
struct Glass {
    static inline bool brittle = false;

    Glass() = default;
    Glass(const Glass&) { brittle ? throw std::runtime_error{"glass"} : void(); }
    Glass(Glass&&) = default;
    Glass& operator=(const Glass&) { return brittle ? throw std::runtime_error{"glass"} : *this; }
    Glass& operator=(Glass&&) = default;
    ~Glass() = default;
};

struct [[recs::component(relaxed), recs::link]] Note {
    recs::entity about;
    std::string text;
    Glass glass;
};

struct [[recs::component(relaxed)]] Crew {
    std::vector<recs::entity> members;
    std::map<recs::entity, int> ranks;
};

struct [[recs::component]] Local {
    int x = 0;
};

struct [[recs::component]] World {
    int x = 0;
};

struct [[recs::component]] Wreck {
    Local place;
};

struct [[recs::component]] Item {
    int mass = 0;
};

struct [[recs::component]] Load {
    int mass = 0;
};

struct [[recs::component]] Name {
    char letter = '?';
};

struct [[recs::component]] Hidden {};
struct [[recs::component]] Tired {};

struct [[recs::component]] Factory {
    recs::entity last;
};

struct [[recs::component]] Bud {
    bool opens = true;
    recs::entity leaf{};
};

struct [[recs::resource(saved = false)]] Log {
    std::string text;
    char throws_at = 0;
};

struct [[recs::resource(saved = false)]] Designs {
    recs::prefab<Schema> tank;
};

[[recs::system, recs::parents_first(Parent)]] inline void place(World& world, const Local& local,
                                                                recs::target<Parent, const World> parent) {
    world.x = local.x + (parent ? parent->x : 0);
}

[[recs::system, recs::children_first(Parent)]] inline void
weigh(Load& load, recs::linked<HeldBy, const Item, recs::without<Hidden>> items,
      const recs::linked<Parent, const Load>& parts) {
    load.mass = 0;
    for (auto [entity, item] : items) {
        load.mass += item.mass;
    }
    parts.each([&](const Load& part) { load.mass += part.mass; });
}

[[recs::system, recs::parents_first(Parent)]] inline const Hidden*
hide(Hidden& out, const Parent&, recs::target<Parent, const Hidden> parent) {
    return parent ? &out : nullptr;
}

// Stops at a full stop.
[[recs::system, recs::children_first(Parent)]] inline bool call_roll(const Name& name, recs::cursor rank,
                                                                     Log& log) {
    log.text += std::to_string(recs::index{rank}) + name.letter;
    return name.letter != '.';
}

[[recs::system]] inline const State::Idle& rest(State::Idle& out, const Tired&) {
    return out;
}

[[recs::system]] inline void push(const Touching&, recs::target<Touching, Local> other) {
    if (other != nullptr) {
        ++other->x;
    }
}

[[recs::system]] inline void notice(const Name& name, recs::changed<Local>, Log& log) {
    log.text += {'~', name.letter};
}

[[recs::system]] inline void notice_owner(const Name& name, recs::changed<HeldBy>, Log& log) {
    log.text += {'>', name.letter};
}

[[recs::system]] inline void notice_drop(const Name& name, recs::removed<HeldBy>, Log& log) {
    log.text += {'<', name.letter};
}

[[recs::system]] inline void produce(Factory& factory, recs::entity self, const Designs& designs,
                                     recs::commands<Local, Parent, HeldBy>& commands) {
    factory.last = commands.spawn(designs.tank, Local{100}, HeldBy{self});
    commands.create(Local{7}, Parent{factory.last});
}

[[recs::system, recs::parents_first(Parent)]] inline void unfold(Bud& bud, recs::entity self,
                                                                 recs::commands<HeldBy>& commands) {
    if (bud.opens) {
        bud.leaf = commands.create(HeldBy{self});
    } else {
        commands.reset<HeldBy>(self);
    }
}

// Each letter is followed by how many children it has.
[[recs::on_set]] inline void born(const Name& name, recs::linked<Parent> children, Log& log) {
    log.text += {'+', name.letter, static_cast<char>('0' + children.size())};
    name.letter == log.throws_at ? throw std::runtime_error{"hook"} : void();
}

// Each letter is followed by its parent's.
[[recs::on_reset]] inline void died(const Name& name, recs::target<Parent, const Name> parent, Log& log) {
    log.text += {'-', name.letter, parent ? parent->letter : '_'};
    name.letter == log.throws_at ? throw std::runtime_error{"hook"} : void();
}

}  // namespace army

namespace chain {

struct [[recs::schema(entity_capacity = 1'000'000)]] Schema {};

struct [[recs::component, recs::link(tree, cascade)]] Next {
    recs::entity up;
};

struct [[recs::component, recs::link]] Team {
    recs::entity of;
};

struct [[recs::component]] Depth {
    recs::index value = 0;
};

[[recs::system, recs::parents_first(Next)]] inline void measure(Depth& depth,
                                                                recs::target<Next, const Depth> up) {
    depth.value = up ? up->value + 1 : 0;
}

}  // namespace chain

// One game in three versions.
namespace plain_handles {
struct [[recs::schema(entity_capacity = 64)]] Schema {};
struct [[recs::component]] Owner {
    recs::entity who;
};
}  // namespace plain_handles

namespace loose_links {
struct [[recs::schema(entity_capacity = 64, packed)]] Schema {};
struct [[recs::component, recs::link]] Owner {
    recs::entity who;
};
}  // namespace loose_links

namespace tree_links {
struct [[recs::schema(entity_capacity = 64)]] Schema {};
struct [[recs::component, recs::link(tree), recs::was("Owner")]] Boss {
    recs::entity who;
};
}  // namespace tree_links

// An earlier version of `chain` and of `tree_links`.
namespace packed_handles {
struct [[recs::schema(entity_capacity = 5'000, packed)]] Schema {};
struct [[recs::component]] Team {
    recs::entity of;
};
struct [[recs::component]] Boss {
    recs::entity who;
};
struct [[recs::component, recs::link]] Owner {
    recs::entity who;
};
struct [[recs::component, recs::link]] Next {
    recs::entity above;
};
struct [[recs::component]] Depth {
    recs::index value = 0;
};
[[recs::system]] inline void sink(Depth& depth) {
    ++depth.value;
}
}  // namespace packed_handles
