// The trees as JSON, at two sizes.
#include <sstream>

#include "recs/json.h"
#include "trees_start.h"

namespace trees {
namespace {

struct as_json {
    recs::scene<Schema> scene;
    std::stringstream text;

    explicit as_json(std::uint32_t trees) {
        std::vector<recs::entity> nodes(std::size_t{trees} * nodes_in_tree);
        create_nodes<World>(scene, nodes, local_of);
        write();
    }

    void write() {
        text.seekp(0);
        bench::require(recs::write_json(scene, text), "the trees are written");
    }

    void read() {
        const recs::index before = scene.size();
        scene.init();
        text.seekg(0);
        bench::require(recs::read_json(scene, text) && scene.size() == before, "the trees are read");
    }
};

// A step takes seconds at the larger size, so none goes untimed.
void add_step(const std::string& name, std::uint32_t trees, void (as_json::*step)()) {
    bench::add_timing(name, [=, kept = std::shared_ptr<as_json>{}](benchmark::State& state) mutable {
        kept = kept ? kept : std::make_shared<as_json>(trees);
        for ([[maybe_unused]] auto iteration : state) {
            (*kept.*step)();
        }
    });
}

void add_row(const std::string& title, const std::string& row, void (as_json::*step)()) {
    add_step(row + "recs", tree_count, step);
    add_step(row + "ten_times", 10 * tree_count, step);
    bench::compare(
        {{title + ", ten times as many", row + "ten_times", {row + "recs"}, bench::goal::time_at_most, 15}});
}

const bool registered = [] {
    add_row("Writing the trees as JSON", "tree_json_write/", &as_json::write);
    add_row("Reading the trees from JSON", "tree_json_read/", &as_json::read);
    return true;
}();

}  // namespace
}  // namespace trees
