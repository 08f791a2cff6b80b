// What the contenders with trees share. A node's number is ten times its tree's, plus its place in that.
#pragma once

#include <array>
#include <span>

#include "harness.h"
#include "trees.recs.h"

namespace BENCH_TWIN trees {

inline constexpr std::uint32_t tree_count = 20'000;
inline constexpr std::uint32_t sample_trees = 200;

// A root, three children, and two below each of those. Level by level, which suits a plain loop best.
inline constexpr std::array<std::uint32_t, 10> parent_place{0, 0, 0, 0, 1, 1, 2, 2, 3, 3};
inline constexpr std::uint32_t nodes_in_tree = parent_place.size();

constexpr bool is_root(std::uint32_t node) {
    return node % nodes_in_tree == 0;
}

constexpr std::uint32_t parent_of(std::uint32_t node) {
    return node - node % nodes_in_tree + parent_place[node % nodes_in_tree];
}

// Only the roots differ between trees, as they do between the copies of a prefab.
inline Local local_of(std::uint32_t node) {
    return {static_cast<float>(is_root(node) ? node % 1000 : node % nodes_in_tree), 1, 0.8F, 0.6F};
}

// Fills `nodes` with entities that have local(node) and an Output.
template <class Output, class MakeLocal>
void create_nodes(recs::scene<Schema>& scene, std::span<recs::entity> nodes, MakeLocal local) {
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        nodes[node] = is_root(node) ? scene.create(local(node), Output{})
                                    : scene.create(local(node), Output{}, Parent{nodes[parent_of(node)]});
    }
}

// Each tick 1% of the nodes move to a random tree, at the same depth. The trees are soon wholly shuffled.
class reparenting {
public:
    // Calls move(node, its new parent).
    template <class Move>
    void tick(std::uint32_t trees, Move move) {
        for (std::uint32_t i = 0; i < trees * nodes_in_tree / 100; ++i) {
            const std::uint32_t place = 1 + below(nodes_in_tree - 1);
            const std::uint32_t node = below(trees) * nodes_in_tree + place;
            move(node, below(trees) * nodes_in_tree + parent_place[place]);
        }
    }

private:
    std::uint32_t below(std::uint32_t limit) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::uint32_t>((state_ >> 32U) * limit >> 32U);
    }

    std::uint64_t state_ = 1;
};

// A forest has build(), spawn(), destroy(), propagate(), move(node, parent) and total().
enum class history { built, spawned, reparented };

template <class Forest>
struct propagating {
    Forest forest;
    std::uint32_t trees;
    bool reparents;
    reparenting moves;

    propagating(std::uint32_t count, history past, int earlier_ticks = 0)
        : forest{count}, trees{count}, reparents{past == history::reparented} {
        past == history::spawned ? forest.spawn() : forest.build();
        for (int tick = 0; tick < earlier_ticks; ++tick) {
            step();
        }
    }

    void step() {
        if (reparents) {
            moves.tick(trees, [&](std::uint32_t node, std::uint32_t parent) { forest.move(node, parent); });
        }
        forest.propagate();
    }

    double total() { return forest.total(); }
};

enum class timed { build, spawn, destroy };

// The forest is made and destroyed again and again, in memory that it has used before.
template <class Forest>
void add_lifetime(const std::string& name, std::uint32_t trees, timed part) {
    bench::add_timing(name, [=, kept = std::shared_ptr<Forest>{}](benchmark::State& state) mutable {
        const auto make = [&] { part == timed::spawn ? kept->spawn() : kept->build(); };
        if (!kept) {
            kept = std::make_shared<Forest>(trees);
            make();
            kept->destroy();
        }
        for ([[maybe_unused]] auto iteration : state) {
            part == timed::destroy ? state.PauseTiming() : void();
            make();
            part == timed::destroy ? state.ResumeTiming() : state.PauseTiming();
            kept->destroy();
            part == timed::destroy ? void() : state.ResumeTiming();
        }
    });
}

template <class Forest>
void check_forest(const std::string& who) {
    bench::check<propagating<Forest>>("tree_propagate/", who, sample_trees, history::built);
    bench::check<propagating<Forest>>("tree_propagate/", who + ", spawned,", sample_trees, history::spawned);
    bench::check<propagating<Forest>>("tree_reparent/", who, sample_trees, history::reparented);
}

template <class Forest>
void add_forest(const std::string& who, std::uint32_t trees, int earlier_ticks) {
    bench::add<propagating<Forest>>("tree_propagate/" + who, trees, history::built, earlier_ticks);
    bench::add<propagating<Forest>>("tree_reparent/" + who, trees, history::reparented, earlier_ticks);
    add_lifetime<Forest>("tree_build/" + who, trees, timed::build);
    add_lifetime<Forest>("tree_destroy/" + who, trees, timed::destroy);
    add_lifetime<Forest>("tree_spawn/" + who, trees, timed::spawn);
}

}  // namespace BENCH_TWIN trees
