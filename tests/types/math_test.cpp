#include <set>

#include "math_types.recs.h"
#include "recs/reflect.h"
#include "recs/snapshot.h"
#include "state/save_bytes.h"
#include "support/catch.h"

using namespace geometry;

namespace {

struct Posed {
    recs::scene<Schema> scene;
    recs::entity e = scene.create(Transform{}, Body{}, Velocity{1, 2, 3}, Heading{});
    Body& body = scene.get<Body>(e);

    Posed() {
        scene.get<Transform>(e).world[3][1] = 4;
        scene.get<Camera>()[1][2] = 5;
        scene.get<Heading>(e).y() = 6;
        body.jacobian << 1, 2, 3, 4, 5, 6;
        body.turn = {0, 0, 1, 0};
        body.pose.translation().z() = 7;
        body.cells.emplace_back(8, 9);
        body.inertia.diagonal().z() = 10;
        scene.run();
    }
};

}  // namespace

TEST_CASE_METHOD(Posed, "glm and Eigen types survive a save and a snapshot") {
    recs::scene<Schema> copy;
    if (GENERATE(true, false)) {
        REQUIRE(load_from(saved(scene), copy));
    } else {
        recs::snapshot<Schema> image;
        image.capture(scene);
        image.restore(copy);
    }
    CHECK(recs::checksum(copy) == recs::checksum(scene));
    CHECK((copy.get<Transform>(e).world[3][1] == 4 && copy.get<Camera>()[1][2] == 5));
    const Body& copied = copy.get<Body>(e);
    CHECK((copied.place == Velocity{1, 2, 3} && copy.get<Velocity>(e) == copied.place));
    CHECK((copied.jacobian == body.jacobian && copied.turn.y() == 1 && copied.pose.translation().z() == 7));
    CHECK(copied.inertia.diagonal().z() == 10);
    CHECK((copied.cells.at(0).y() == 9 && copy.get<Heading>(e).y() == 6));
}

TEST_CASE_METHOD(Posed, "a checksum covers each coefficient") {
    std::set<std::uint64_t> sums{recs::checksum(scene)};
    recs::for_each_part(body.jacobian, [&](std::string_view, double& coefficient) {
        ++coefficient;
        sums.insert(recs::checksum(scene));
    });
    recs::for_each_part(scene.get<Transform>(e).world, [&](std::string_view, glm::vec4(&columns)[4]) {
        ++columns[2].w;
        sums.insert(recs::checksum(scene));
    });
    CHECK(sums.size() == 8);
}

TEST_CASE_METHOD(Posed, "an Eigen type changes its scalar, its length and its order in memory") {
    recs::scene<reshaped::Schema> loaded;
    REQUIRE(load_from(saved(scene), loaded));
    CHECK((loaded.get<reshaped::Body>(e).place == Eigen::Vector4d{1, 2, 3, 1}));
    CHECK((loaded.get<reshaped::Body>(e).jacobian == body.jacobian));
}
