// The trees in recs.
#include "recs/prefab.h"
#include "recs/thread_pool.h"
#include "recs_contender.h"
#include "trees_start.h"

namespace BENCH_TWIN trees {
namespace {

struct on_recs {
    recs::scene<Schema> scene;
    std::vector<recs::entity> nodes;
    recs::prefab<Schema> tree;

    explicit on_recs(std::uint32_t trees) : nodes(std::size_t{trees} * nodes_in_tree) {
        create_nodes<World>(scene, std::span{nodes}.first(nodes_in_tree), local_of);
        tree.capture(scene, nodes[0]);
        scene.destroy(nodes[0]);
    }

    void build() { create_nodes<World>(scene, nodes, local_of); }

    void spawn() {
        for (std::uint32_t root = 0; root < nodes.size(); root += nodes_in_tree) {
            nodes[root] = scene.spawn(tree, local_of(root));
        }
    }

    void destroy() {
        for (std::uint32_t root = 0; root < nodes.size(); root += nodes_in_tree) {
            scene.destroy(nodes[root]);
        }
    }

    void move(std::uint32_t node, std::uint32_t parent) { scene.set(nodes[node], Parent{nodes[parent]}); }
    void propagate() { scene.run(); }
    double total() { return bench::weigh<World>(scene); }
};

struct with_matrices {
    recs::scene<Schema> scene;
    recs::thread_pool pool;

    with_matrices(std::uint32_t trees, std::size_t threads) : pool{threads} {
        std::vector<recs::entity> nodes(std::size_t{trees} * nodes_in_tree);
        create_nodes<WorldMatrix>(scene, nodes, [](std::uint32_t node) {
            const auto [x, y, cosine, sine] = local_of(node);
            return LocalMatrix{{{cosine, -sine, 0, x}, {sine, cosine, 0, y}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
        });
    }

    void step() { scene.run(pool); }
};

const bool registered = [] {
    check_forest<on_recs>(bench::recs_name);
    add_forest<on_recs>(bench::recs_name, tree_count, bench::settling_ticks);
    bench::add<propagating<on_recs>>(std::string{"tree_propagate/spawned_"} + bench::recs_name, tree_count,
                                     history::spawned, bench::settling_ticks);
    if constexpr (!bench::packed_schema) {
        add_forest<on_recs>("ten_times", 10 * tree_count, bench::settling_ticks);
        bench::add<with_matrices>("tree_matrices/one_thread", tree_count, 1U);
        bench::add<with_matrices>("tree_matrices/recs", tree_count, 2U);
        bench::add<with_matrices>("tree_matrices/ten_times", 10 * tree_count, 2U);
    }
    return true;
}();

}  // namespace
}  // namespace BENCH_TWIN trees
