// Trees of ten nodes, beside a loop with parent indices and beside flecs.
#include "trees_start.h"

namespace trees {
namespace {

// Parents come before their children, and nothing is ever moved.
struct by_hand {
    std::vector<Local> locals;
    std::vector<World> worlds;
    std::vector<std::int32_t> parents;

    explicit by_hand(std::uint32_t trees) : worlds(std::size_t{trees} * nodes_in_tree) {
        for (std::uint32_t node = 0; node < worlds.size(); ++node) {
            locals.push_back(local_of(node));
            parents.push_back(is_root(node) ? -1 : static_cast<std::int32_t>(parent_of(node)));
        }
    }

    [[gnu::noinline]] void step() {
        World* __restrict const world = worlds.data();
        const Local* __restrict const local = locals.data();
        const std::int32_t* __restrict const parent = parents.data();
        for (std::size_t i = 0, count = worlds.size(); i < count; ++i) {
            compose(world[i], local[i], parent[i] >= 0 ? world + parent[i] : nullptr);
        }
    }

    [[nodiscard]] double total() const { return bench::sum_of_weights(worlds); }
};

// Once parents lie anywhere, it takes a pass for each level. It shows what memory alone costs at each size.
struct by_levels : by_hand {
    reparenting moves;

    explicit by_levels(std::uint32_t trees) : by_hand{trees} {
        for (int tick = 0; trees != sample_trees && tick < bench::settling_ticks; ++tick) {
            move_some();
        }
    }

    void move_some() {
        moves.tick(static_cast<std::uint32_t>(worlds.size() / nodes_in_tree),
                   [&](std::uint32_t node, std::uint32_t parent) {
                       parents[node] = static_cast<std::int32_t>(parent);
                   });
    }

    [[gnu::noinline]] void step() {
        move_some();
        for (const auto& [first, last] : {std::pair{0U, 1U}, {1U, 4U}, {4U, nodes_in_tree}}) {
            for (std::size_t root = 0; root < worlds.size(); root += nodes_in_tree) {
                for (std::size_t i = root + first; i < root + last; ++i) {
                    compose(worlds[i], locals[i], parents[i] >= 0 ? worlds.data() + parents[i] : nullptr);
                }
            }
        }
    }
};

void compare_sizes(const std::string& title, const std::string& row) {
    bench::compare(
        {{title + ", ten times as many", row + "ten_times", {row + "recs"}, bench::goal::time_at_most, 15}});
}

void compare_with_flecs(const std::string& title, const std::string& row, double times) {
    bench::compare_schemas(title, row, {row + "flecs_parent", row + "flecs_child_of"},
                           bench::goal::times_faster, times, times);
    compare_sizes(title, row);
}

const bool registered = [] {
    bench::check<by_hand>("tree_propagate/", "hand_loop", sample_trees);
    bench::add<by_hand>("tree_propagate/hand_loop", tree_count);
    bench::compare_schemas("Propagating through 20,000 trees", "tree_propagate/",
                           {"tree_propagate/hand_loop"}, bench::goal::time_at_most, 2, 2);
    compare_with_flecs("Propagating through 20,000 trees", "tree_propagate/", 2.5);
    compare_with_flecs("... with 1% reparented", "tree_reparent/", 2);
    bench::check<by_levels>("tree_reparent/", "hand_loop", sample_trees);
    bench::add<by_levels>("tree_reparent/hand_loop", tree_count);
    bench::add<by_levels>("tree_reparent/hand_loop_ten_times", 10 * tree_count);
    bench::compare({{"... with 1% reparented", "tree_reparent/recs", {"tree_reparent/hand_loop"}},
                    {"... the loop alone, ten times as many",
                     "tree_reparent/hand_loop_ten_times",
                     {"tree_reparent/hand_loop"}}});
    compare_with_flecs("Building the trees", "tree_build/", 10);
    compare_with_flecs("Destroying the trees", "tree_destroy/", 10);
    compare_with_flecs("Spawning the trees", "tree_spawn/", 5);
    compare_sizes("Matrices on two threads", "tree_matrices/");
    return bench::compare({{"Matrices on two threads",
                            "tree_matrices/recs",
                            {"tree_matrices/one_thread"},
                            bench::goal::times_faster,
                            1.5},
                           {"Spawned trees beside created ones",
                            "tree_propagate/spawned_recs",
                            {"tree_propagate/recs"},
                            bench::goal::time_at_most,
                            1.1},
                           {"Spawned trees beside created ones, packed",
                            "tree_propagate/spawned_packed_schema",
                            {"tree_propagate/packed_schema"},
                            bench::goal::time_at_most,
                            1.1}});
}();

}  // namespace
}  // namespace trees
