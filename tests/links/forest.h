// The schema of the random test of links, which is built both packed and not.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "recs/prefab.h"

namespace forest {

struct [[recs::schema(entity_capacity = 9000, pure, packed = SCHEMA_IS_PACKED)]] Schema {};

struct [[recs::component, recs::link(tree, cascade)]] Parent {
    recs::entity target;
};

struct [[recs::component, recs::link]] HeldBy {
    recs::entity target;
};

struct [[recs::component(relaxed), recs::link(cascade)]] Bound {
    recs::entity target;
    std::string why = "a reason too long for a small string";
};

struct [[recs::component]] Mood {
    struct [[recs::component]] Calm {};
    struct [[recs::component, recs::link(tree)]] Following {
        recs::entity target;
    };
};

struct [[recs::component]] Node {
    int id = 0;
    recs::entity buddy;
};

struct [[recs::component]] Depth {
    int value = 0;
};

struct [[recs::component]] Size {
    int value = 0;
    int callers = 0;
};

// It gets a child and a grandchild in the next tick.
struct [[recs::component(transient)]] Sprouting {};

struct [[recs::event]] Call {};

// These depend on the order of visits, and of the parts of a sum.
struct [[recs::resource]] Trace {
    std::uint32_t hash = 0;
};

struct [[recs::resource]] Roll {
    std::uint32_t hash = 0;
};

struct [[recs::resource(saved = false)]] Deaths {
    std::vector<int> ids;
    int with_children = 0;
};

inline void fold(Trace& total, const Trace& part) {
    total.hash = total.hash * 31 + part.hash;
}

[[recs::system, recs::parents_first(Parent)]] inline void descend(Depth& depth, recs::index i,
                                                                  recs::target<Parent, const Depth> parent,
                                                                  recs::reduce<Trace, fold>& trace) {
    depth.value = parent ? parent->value + 1 : 0;
    trace->hash = trace->hash * 7 + i;
}

[[recs::system, recs::children_first(Parent)]] inline void ascend(Size& size,
                                                                  recs::linked<Parent, const Size> children) {
    size = {1, 0};
    for (auto [child, below] : children) {
        size.value += below.value;
    }
}

[[recs::system]] inline void call(const HeldBy& held, recs::send<Call>& calls) {
    calls.to(held.target, {});
}

[[recs::system, recs::after(ascend), recs::parents_first(Mood::Following)]] inline void
answer(Size& size, recs::inbox<Call> calls) {
    size.callers = static_cast<int>(calls.size());
}

[[recs::system, recs::children_first(Mood::Following)]] inline void take_roll(recs::changed<Depth>,
                                                                              recs::index i, Roll& roll) {
    roll.hash = roll.hash * 31 + i;
}

[[recs::system, recs::parents_first(Parent)]] inline void
sprout(Node& node, const Sprouting&, recs::entity self, recs::commands<Node, Depth, Size, Parent>& commands) {
    node.buddy = commands.create(Node{}, Depth{}, Size{}, Parent{self});
    commands.create(Node{}, Depth{}, Size{}, Parent{node.buddy});
}

[[recs::on_reset]] inline void bury(const Node& node, recs::linked<Parent> children, Deaths& deaths) {
    deaths.ids.push_back(node.id);
    deaths.with_children += children.empty() ? 0 : 1;
}

}  // namespace forest
