#include <cstdlib>
#include <fstream>
#include <sstream>

#include "recs/save.h"
#include "support/catch.h"
#include "systems.recs.h"

namespace first_version {
namespace {

constexpr const char* sample = RECS_SOURCE_DIR "/tests/systems/talk.save";

// It ends with events that are old, waiting and not yet posted, and changes in entities that have moved.
void play(recs::scene<Schema>& scene) {
    std::vector<recs::entity> all(200);
    scene.create_many<Health, Armour>(all);
    scene.run();
    scene.destroy(std::span{all}.first(150));
    scene.set(all[199], Health{1});
    scene.set(all[198], Health{2});
    scene.reset<Armour>(all[198]);
    scene.pack();
    scene.send(Say{"old"});
    scene.send(Ping{});
    scene.end_tick();
    scene.end_tick();
    scene.create<Spawner>();
    scene.run(Group::Simulate, Group::Simulate);
    scene.end_tick();
    scene.send(all[160], Say{"new"});
    scene.get<Health>(all[160]).points = 3;
}

std::string rest_of(recs::scene<Schema>& scene, int idle_ticks) {
    for (int tick = 0; tick < idle_ticks; ++tick) {
        scene.end_tick();
    }
    scene.get<Log>() = {};
    scene.run();
    return scene.get<Log>().text + std::to_string(scene.dropped_events()) + " dropped";
}

}  // namespace

TEST_CASE("a save holds unread events with their ages, and unseen changes") {
    recs::scene<Schema> scene;
    play(scene);
    std::stringstream file;
    REQUIRE(recs::save(scene, file));
    if (std::getenv("RECS_WRITE_SAMPLE") != nullptr) {
        std::ofstream{sample, std::ios::binary} << file.str();
    }
    std::ifstream kept{sample, std::ios::binary};

    recs::scene<Schema> loaded;
    loaded.send(Say{"replaced"});
    loaded.create<Health>();
    const recs::io_result result =
        recs::load(loaded, GENERATE(true, false) ? static_cast<std::istream&>(file) : kept);
    REQUIRE(result);
    CHECK(result.dropped().empty());

    const int idle_ticks = GENERATE(0, 1);
    const std::string text = rest_of(loaded, idle_ticks);
    CHECK(text == rest_of(scene, idle_ticks));
    for (const char* part : {"hear welcome\n", "hear new\n", "show welcome\nshow new\n1 pings\n", "bar 1\n",
                             "bar 2\n", "bar 3\n", "bare 2\n"}) {
        CHECK_THAT(text, ContainsSubstring(part));
    }
    CHECK_THAT(text, !ContainsSubstring("bar 0"));
    CHECK_THAT(text, ContainsSubstring(idle_ticks == 0 ? "show old" : "1 dropped"));
}

TEST_CASE("events and changes load into a schema that has changed") {
    std::ifstream file{sample, std::ios::binary};
    recs::scene<second_version::Schema> scene;
    const recs::io_result result = recs::load(scene, file);
    REQUIRE(result);
    CHECK(result.dropped() ==
          std::vector<std::string>{"changes of Armour for bare", "unread Say for show", "Ping"});
    scene.run();
    const second_version::Log& log = scene.get<second_version::Log>();
    CHECK_THAT(log.text, ContainsSubstring("hear welcome 5\n") && ContainsSubstring("hear new 5\n"));
    CHECK_THAT(log.text, Catch::Matchers::EndsWith("bar 3\nbar 2\nbar 1\n") && !ContainsSubstring("bar 0"));
    CHECK(log.spawners == 1);
}

}  // namespace first_version
