// A generated header of each format, as it was first written, against today's runtime.
#include <sstream>
#include <string>

#include "format1.recs.h"
#include "recs/reflect.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "support/catch.h"

TEST_CASE("a header in format 1 ticks, reflects and saves") {
    using namespace format1;
    recs::scene<Schema> scene;
    scene.set<Health, Mood::Calm>(0);
    scene.set<Mood::Calm>(1);
    scene.run();
    CHECK(scene.get<Health>(0).points == 93);
    CHECK((scene.has<Mood::Afraid>(0) && !scene.has<Mood::Calm>(0) && !scene.has<Hit>(0)));
    CHECK((scene.get<Census>().afraid == 1 && scene.get<Clock>().ticks == 1 && scene.count<Health>() == 2));

    std::string names;
    recs::for_each_field(scene.get<Health>(0),
                         [&](std::string_view name, auto&&) { (names += name) += ' '; });
    CHECK(names == "points lives alert side place keys scars ");

    std::stringstream file;
    recs::scene<Schema> loaded;
    REQUIRE(recs::save(scene, file));
    REQUIRE(recs::load(loaded, file));
    CHECK(recs::checksum(loaded) == recs::checksum(scene));

    scene.reset<Mood>(0);
    CHECK(scene.get<Census>().afraid == 0);
}
