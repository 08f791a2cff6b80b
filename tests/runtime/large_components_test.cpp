// A large component takes memory for the entities that hold it, and none on the stack.
#include <array>
#include <memory>
#include <sstream>

#include "heirs.recs.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "support/catch.h"

namespace vast {

TEST_CASE("no call puts a component on the stack") {
    recs::scene<Schema> scene;
    const auto value = std::make_unique<Terrain>();
    value->height[5] = 3;
    const recs::entity e = scene.create(*value);
    scene.run();
    CHECK(scene.get<Fog>(e).scale == 2);

    recs::snapshot<Schema> taken;
    taken.capture(scene);
    scene.reset<Terrain, Fog>(e);
    CHECK(scene.get<Fog>(e).scale == 1);
    scene.ref(e).set<Fog>();
    scene.set(e, *value);
    scene.destroy(e);
    scene.defer().create(*value);
    scene.defer().create<Terrain, Fog>();
    scene.flush();
    CHECK(scene.count<Terrain>() == 2);
    scene.init();
    std::array<recs::entity, 2> made;
    scene.create_many<Terrain>(made);
    scene.shrink_to_fit();
    taken.restore(scene);
    CHECK(scene.get<Terrain>(e).height[5] == 3);
    CHECK(scene.get<Terrain>(1).scale == 1);

    std::stringstream file;
    REQUIRE(recs::save(scene, file));
    recs::scene<Schema> loaded;
    REQUIRE(recs::load(loaded, file));
    CHECK(recs::checksum(loaded) == recs::checksum(scene));
}

}  // namespace vast

namespace few {

TEST_CASE("a snapshot holds a large component only for the entities that have had it") {
    recs::scene<Schema> scene;
    std::array<recs::entity, 64> made;
    scene.create_many<Unit>(made);
    recs::snapshot<Schema> taken;
    taken.capture(scene);
    const std::size_t without = taken.bytes();
    scene.set<Pack>(made[20]);
    taken.capture(scene);
    CHECK(taken.bytes() - without >= sizeof(Pack));
    CHECK(taken.bytes() - without < 2 * sizeof(Pack));
}

TEST_CASE("every slot of a word gets C{} in a large component, by every route") {
    recs::scene<Schema> scene;
    std::array<recs::entity, 20> made;
    scene.create_many<Pack>(made);
    for (int i = 0; i < 20; ++i) {
        scene.create<Pack>();
    }
    scene.set<Pack>(63);
    scene.defer().set<Pack>(50);
    scene.flush();
    scene.destroy(made);
    scene.shrink_to_fit();
    scene.set<Pack>(1);
    int total = 0;
    scene.view<const Pack>().each([&](const Pack& pack) { total += pack.points; });
    CHECK(total == 23 * 100);
}

}  // namespace few
