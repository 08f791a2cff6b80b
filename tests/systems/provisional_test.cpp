#include <sstream>

#include "recs/save.h"
#include "recs/snapshot.h"
#include "recs/thread_pool.h"
#include "runtime/check_failure.h"
#include "support/catch.h"
#include "systems.recs.h"

namespace provisional {

using scene_type = recs::scene<Schema>;

TEST_CASE("a provisional handle becomes real in later commands, components and events") {
    scene_type scene;
    const recs::entity gun = scene.create<Gun>();
    scene.run();
    const recs::entity bullet = scene.get<Gun>(gun).last_shot;
    REQUIRE(scene.alive(bullet));
    CHECK(scene.get<Bullet>(bullet).speed == 2);
    CHECK(std::get<1>(*scene.view<Trail>().begin()).of == bullet);
    CHECK(std::get<0>(scene.events<Fired>().front()) == bullet);

    // The reader ran before the bullet was made, so the event waited for it.
    CHECK(scene.get<Seen>().greeted.empty());
    scene.run();
    scene.run();
    CHECK(scene.get<Seen>().greeted == std::vector{bullet});
    CHECK(scene.get<Seen>().named == std::vector{bullet});
}

TEST_CASE("a provisional handle becomes real wherever a save would see a handle") {
    scene_type scene;
    const recs::entity officer = scene.create<Officer>();
    scene.create<Barracks>();
    scene.run();
    const recs::entity made = scene.get<Officer>(officer).subordinate;
    REQUIRE(scene.alive(made));
    CHECK(scene.get<Secret>(made).get() == made);
    const Roster& roster = scene.get<Roster>();
    CHECK(roster.pair == std::array{recs::null, made});
    CHECK(roster.maybe == made);
    CHECK(std::get<1>(roster.either) == made);
    CHECK(std::get<1>(roster.both) == made);
    CHECK(roster.sorted == std::set{made});
    CHECK(roster.partners.at(made) == made);
    CHECK(roster.heap.top() == made);
    CHECK(roster.boxed.get() == made);
    CHECK_FALSE(scene.alive(recs::entity::from_bits(roster.bits)));
}

TEST_CASE("a provisional handle that is kept too long touches no entity") {
    scene_type scene;
    const recs::entity gun = scene.create<Gun, Copy>();
    for (int tick = 0; tick < 5; ++tick) {
        scene.get<Gun>(gun).loaded = true;
        scene.run();
    }
    const recs::entity kept = scene.get<Copy>(gun).handle;
    CHECK(kept != recs::null);
    CHECK_FALSE(scene.alive(kept));
    CHECK_FALSE(scene.has<Bullet>(kept));
    CHECK(scene.count<Bullet>() == 5);
    CHECK_THAT(check_failure([&] { return scene.get<Bullet>(kept); }), ContainsSubstring("provisional"));

    const recs::entity first = scene.defer().create<Bullet>();
    scene.flush();
    scene.defer().create<Bullet>();
    scene.defer().destroy(first);
    scene.send(first, Fired{});
    scene.run();
    scene.run();
    CHECK(scene.count<Bullet>() == 7);
    CHECK(scene.get<Seen>().greeted.size() == 5);
}

TEST_CASE("a provisional handle whose create found the scene full becomes null") {
    scene_type scene;
    const recs::entity gun = scene.create<Gun>();
    std::vector<recs::entity> rest(scene_type::capacity());
    scene.create_many<Bullet>(rest);
    scene.run();
    scene.run();
    CHECK(scene.get<Gun>(gun).last_shot == recs::null);
    CHECK(scene.dropped_creates() == 2);
    CHECK(scene.get<Seen>().greeted.empty());
    scene.view<const Bullet>().each([](const Bullet& bullet) { REQUIRE(bullet.speed == 0); });
}

TEST_CASE("a hook and defer() each count as a system") {
    scene_type scene;
    const recs::entity nest = scene.create<Nest>();
    Copy& kept = scene.get<Copy>(scene.create<Copy>());
    kept.handle = scene.defer().create<Officer>();
    scene.get<Roster>().maybe = kept.handle;
    scene.send(kept.handle, Fired{});
    CHECK_FALSE(scene.alive(scene.get<Nest>(nest).egg));
    scene.flush();
    CHECK(scene.has<Bullet>(scene.get<Nest>(nest).egg));
    CHECK(scene.has<Officer>(kept.handle));
    CHECK(scene.get<Roster>().maybe == kept.handle);
    scene.run<greet>();
    CHECK(scene.get<Seen>().greeted == std::vector{kept.handle});
}

TEST_CASE("defer() finds its handle by every route to a value, and looks only where those have led") {
    scene_type scene;
    for (const recs::index i : {1'000U, 2'000U, 3'000U}) {
        scene.set<Copy, Officer>(i);
    }
    Copy& stale_reference = scene.get<Copy>(3'000);
    scene.run();
    const recs::entity made = scene.defer().create<Bullet>();
    scene.set(1'000, Copy{made});
    scene.try_get<Copy>(2'000)->handle = made;
    const recs::entity trail = scene.create(Trail{0, made});
    const recs::entity secret = scene.create(Secret{made});
    scene.view<Officer>().each([&](Officer& officer) { officer.subordinate = made; });
    stale_reference.handle = scene.get<Jobs>().done = made;
    recs::snapshot<Schema> before;
    before.capture(scene);
    scene_type restored;
    before.restore(restored);

    for (scene_type* const each : {&scene, &restored}) {
        each->flush();
        const recs::entity real = each->get<Copy>(1'000).handle;
        CHECK(each->has<Bullet>(real));
        CHECK(each->get<Copy>(2'000).handle == real);
        CHECK(each->get<Trail>(trail).of == real);
        CHECK(each->get<Secret>(secret).get() == real);
        CHECK(each->get<Officer>(3'000).subordinate == real);
    }
    CHECK(stale_reference.handle == made);
    CHECK(scene.get<Jobs>().done == made);
}

TEST_CASE("a hook that feeds itself can pass a provisional handle on") {
    scene_type scene;
    scene.create(Car{3, recs::null});
    scene.flush();
    int cars = 0;
    for (recs::entity car = scene.get<Train>().last; car != recs::null; car = scene.get<Car>(car).ahead) {
        ++cars;
    }
    CHECK(cars == 3);
}

TEST_CASE("the commands that an exception leaves in defer() keep their handles") {
    scene_type scene;
    const recs::entity first = scene.defer().create<Bullet>();
    scene.defer().create<Cursed>();
    const recs::entity second = scene.defer().create(Trail{0, first});
    scene.defer().set(first, Copy{second});
    CHECK_THROWS_AS(scene.flush(), std::runtime_error);
    scene.flush();
    const auto [bullet, copy] = *scene.view<Copy, recs::with<Bullet>>().begin();
    CHECK(scene.get<Trail>(copy.handle).of == bullet);
}

TEST_CASE("a provisional handle whose command is dropped becomes null") {
    scene_type scene;
    const recs::entity gun = scene.create<Gun, Jammed>();
    CHECK_THROWS_AS(scene.run(), std::runtime_error);
    CHECK_FALSE(scene.get<Gun>(gun).loaded);
    CHECK(scene.get<Gun>(gun).last_shot == recs::null);

    scene.get<Roster>().maybe = scene.defer().create();
    scene.init();
    CHECK(scene.get<Roster>().maybe == recs::null);
}

TEST_CASE("a snapshot keeps a provisional handle, and a save makes it null") {
    scene_type scene;
    const recs::entity hen = scene.create<Hen>();
    scene.run(Group::Simulate, Group::Last);
    const recs::entity pending = scene.get<Hen>(hen).chick;
    recs::snapshot<Schema> before;
    before.capture(scene);
    std::stringstream file;
    CHECK(recs::save(scene, file).message() == "dropped: queued commands");

    scene_type restored;
    before.restore(restored);
    scene.end_tick();
    restored.end_tick();
    CHECK(restored.has<Bullet>(restored.get<Hen>(hen).chick));
    CHECK(recs::checksum(restored) == recs::checksum(scene));

    scene_type loaded;
    REQUIRE(recs::load(loaded, file));
    CHECK(loaded.get<Hen>(hen).chick == recs::null);
    loaded.run(Group::Simulate, Group::Last);
    CHECK(loaded.get<Hen>(hen).chick != pending);
}

TEST_CASE("provisional handles have the same bits on any number of threads") {
    const auto play = [](std::size_t threads) {
        recs::thread_pool pool{threads, std::chrono::nanoseconds{0}};
        scene_type scene;
        for (recs::index i = 0; i < scene_type::capacity(); i += 50) {
            scene.set<Gun, Copy>(i);
        }
        scene.run(pool);
        return recs::checksum(scene);
    };
    CHECK(play(3) == play(1));
}

}  // namespace provisional
