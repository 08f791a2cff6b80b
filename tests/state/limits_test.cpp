// What is saved can be loaded, however deep or large. No stack frame here may be as large as a large type.
#include <cstring>
#include <type_traits>

#include "extremes.recs.h"
#include "recs/reflect.h"
#include "recs/snapshot.h"
#include "save_bytes.h"
#include "support/catch.h"

namespace {

template <class Schema>
std::string refusal_to_save(const recs::scene<Schema>& scene) {
    std::ostringstream stream;
    const recs::io_result result = recs::save(scene, stream);
    CHECK(stream.str().empty());
    return result.message();
}

}  // namespace

TEST_CASE("the deepest type loads, and a deeper one is not saved") {
    recs::scene<deep::Schema> scene;
    scene.create<deep::Well>();
    recs::scene<deep::Schema> loaded;
    CHECK(load_from(saved(scene), loaded));
    CHECK(loaded.count<deep::Well>() == 1);
    CHECK(refusal_to_save(recs::scene<deeper::Schema>{}) ==
          "'Well' nests structs, arrays and vectors more than 64 deep");
}

TEST_CASE("a value that its enum cannot have is not saved") {
    recs::scene<dense::Schema> scene;
    const std::underlying_type_t<dense::Door> invalid = 2;
    std::memcpy(&scene.get<dense::Gate>(scene.create<dense::Gate>()).door, &invalid, sizeof invalid);
    CHECK(refusal_to_save(scene).starts_with("'Gate' holds a value that is out of its enum's range"));
}

TEST_CASE("large types are saved at their size, loaded, copied and reflected") {
    recs::scene<large::Schema> scene;
    scene.set<large::Terrain>(1);
    scene.get<large::Terrain>(1).tile.cells[299][255] = 200;
    scene.get<large::Terrain>(1).heights[39'999] = 5;
    scene.get<large::Atlas>().fixed[0].cells[1][2] = 3;
    scene.get<large::Atlas>().tiles.emplace_back().cells[280][0] = 4;
    const std::string file = saved(scene);
    CHECK(file.size() < sizeof(large::Terrain) + 2 * sizeof(large::Tile) + 1000);

    recs::scene<large::Schema> same;
    REQUIRE(load_from(file, same));
    CHECK(recs::checksum(same) == recs::checksum(scene));

    recs::scene<larger::Schema> later;
    REQUIRE(load_from(file, later));
    const larger::Terrain& terrain = later.get<larger::Terrain>(1);
    CHECK((terrain.tile.cells[299][255] == 200 && terrain.tile.added == 7 && terrain.heights[39'999] == 5));
    CHECK(later.get<larger::Atlas>().fixed[0].cells[1][2] == 3);
    CHECK(later.get<larger::Atlas>().tiles.at(0).cells[280][0] == 4);

    recs::snapshot<large::Schema> taken;
    taken.capture(scene);
    scene.get<large::Atlas>().fixed[0].cells[1][2] = 0;
    taken.restore(scene);
    CHECK(scene.get<large::Atlas>().fixed[0].cells[1][2] == 3);

    int fields = 0;
    const auto count_fields = [&](std::string_view, auto& value) {
        recs::for_each_field(value, [&](std::string_view, auto&) { ++fields; });
    };
    recs::for_each_component(scene, recs::index{1}, count_fields);
    recs::for_each_resource(scene, count_fields);
    CHECK(fields == 4);
}

TEST_CASE("a type that holds itself loads into two types") {
    recs::scene<dense::Schema> scene;
    scene.get<dense::Tree>().root = {1, {{2, {{9, {}, "lost"}}, "left"}, {3, {}, "right"}}, "root"};
    recs::scene<unrolled::Schema> later;
    CHECK(load_from(saved(scene), later).message() == "dropped: Tree.root.children, Stats, Gate");
    const unrolled::Trunk& root = later.get<unrolled::Tree>().root;
    CHECK((root.value == 1 && root.label == "root"));
    REQUIRE(root.children.size() == 2);
    CHECK((root.children[0].value == 2 && root.children[0].label == "left"));
    CHECK((root.children[1].value == 3 && root.children[1].label == "right"));
}
