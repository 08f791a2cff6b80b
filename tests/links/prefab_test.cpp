#include <algorithm>

#include "army.h"
#include "recs/snapshot.h"
#include "runtime/check_failure.h"

using namespace army;

namespace {

struct Tank : Army {
    recs::entity base = scene.create();
    recs::entity tank = named('t', Local{1}, Parent{base});
    recs::entity turret = named('u', Local{2}, Parent{tank});
    recs::entity gun =
        named('g', Local{3}, Parent{turret}, Note{base, "a note too long for a small string", {}});
    recs::prefab<Schema> design;

    Tank() {
        scene.set(tank, Crew{{gun, base}, {{turret, 1}, {base, 2}}});
        design.capture(scene, tank);
        take_log();
    }

    [[nodiscard]] recs::entity first_child(recs::entity e) const { return holders<Parent>(scene, e).at(0); }
};

}  // namespace

TEST_CASE_METHOD(Tank, "a copy has its own entities, and handles inside it are rewritten") {
    CHECK(design.size() == 3);
    const recs::entity copy = scene.spawn(design, Local{50}, Item{4});
    const recs::entity its_turret = first_child(copy);
    const recs::entity its_gun = first_child(its_turret);
    CHECK(scene.size() == 7);
    CHECK(scene.get<Local>(copy).x == 50);
    CHECK(scene.get<Item>(copy).mass == 4);
    CHECK(scene.get<Local>(its_gun).x == 3);
    CHECK(scene.get<Crew>(copy).members == handles{its_gun, base});
    CHECK(scene.get<Crew>(copy).ranks == std::map<recs::entity, int>{{its_turret, 1}, {base, 2}});
    CHECK(scene.get<Note>(its_gun).text == scene.get<Note>(gun).text);
    CHECK(holders<Parent>(scene, base) == handles{tank, copy});
    CHECK(holders<Note>(scene, base) == handles{gun, its_gun});
}

TEST_CASE_METHOD(Tank, "a given value that owns memory is moved only if it is an rvalue") {
    Crew crew{{base}, {}};
    const recs::entity* const memory = crew.members.data();
    CHECK(scene.get<Crew>(scene.spawn(design, crew)).members == crew.members);
    const recs::entity moved = scene.spawn(design, std::move(crew));
    CHECK(scene.get<Crew>(moved).members.data() == memory);
}

TEST_CASE_METHOD(Army, "a given value may be what a dead entity left in the slot that the copy takes") {
    recs::prefab<Schema> design;
    design.capture(scene, scene.create(Wreck{{1}}));
    const recs::entity dead = scene.spawn(design, Local{});
    const Local& place = scene.get<Wreck>(dead).place = {5};
    scene.destroy(dead);
    const recs::entity made = scene.spawn(design, place);
    REQUIRE(made.index() == dead.index());
    CHECK(scene.get<Local>(made).x == 5);
}

// Searching all of the team for each clone would take minutes.
TEST_CASE("cloning does not go through the other holders of an outside target") {
    recs::scene<chain::Schema> scene;
    const recs::entity team = scene.create();
    recs::entity tank = scene.create(chain::Team{team});
    scene.create(chain::Team{team}, chain::Next{tank});
    for (int i = 0; i < 30'000; ++i) {
        tank = scene.clone(tank);
    }
    CHECK(scene.linked<chain::Team>(team).size() == 60'002);
}

TEST_CASE_METHOD(Tank, "hooks see the whole copy") {
    scene.clone(tank);
    CHECK(take_log() == "+t1+u1+g0");
}

TEST_CASE_METHOD(Tank, "a prefab outlives its original, and a link to a dead outsider is left off") {
    const recs::prefab<Schema> kept = design;
    scene.destroy(base);
    CHECK_FALSE(design.capture(scene, tank));
    CHECK(scene.spawn(design) == recs::null);
    CHECK(scene.clone(tank) == recs::null);

    const recs::entity copy = scene.spawn(kept);
    CHECK(scene.size() == 3);
    CHECK_FALSE(scene.has<Parent>(copy));
    CHECK(scene.count<Note>() == 0);
    CHECK(scene.spawn(kept, Parent{base}) == recs::null);
}

TEST_CASE_METHOD(Tank, "in another scene a copy does not take itself for an outsider") {
    recs::scene<Schema> other;
    const recs::entity copy = other.spawn(design);
    REQUIRE(copy == base);
    CHECK_FALSE(other.has<Parent>(copy));
    CHECK(broken_invariant(other).empty());
}

TEST_CASE_METHOD(Tank, "a given component displaces its sibling, and unsaved ones are left out") {
    scene.set(tank, State::Chasing{base});
    scene.set(tank, ShadowOf{base});
    scene.create(ShadowOf{tank});
    design.capture(scene, tank);
    const recs::entity copy = scene.spawn(design, State::Idle{});
    CHECK(design.size() == 3);
    CHECK(scene.has<State::Idle>(copy));
    CHECK_FALSE(scene.has<ShadowOf>(copy));
    CHECK(holders<State::Chasing>(scene, base) == handles{tank});
}

TEST_CASE("copies are placed as create places them") {
    recs::scene<Schema> made;
    recs::scene<Schema> spawned;
    const auto create = [](recs::scene<Schema>& scene, auto... more) {
        const recs::entity root = scene.create(Local{1}, State::Idle{}, more...);
        scene.create(Item{2}, Parent{scene.create(Local{3}, Parent{root})});
        return root;
    };
    recs::prefab<Schema> design;
    create(made);
    design.capture(spawned, create(spawned));
    for (int i = 0; i < 100; ++i) {
        CHECK(spawned.spawn(design) == create(made));
        CHECK(spawned.spawn(design, Tired{}) == create(made, Tired{}));
    }
    CHECK(spawned.entities().size() == made.entities().size());
    CHECK(std::equal(made.entities().begin(), made.entities().end(), spawned.entities().begin()));
}

TEST_CASE_METHOD(Tank, "without room for all of a copy, none is made") {
    handles filling(scene.capacity() - scene.size() - 2);
    scene.create_many(filling);
    CHECK(scene.spawn(design) == recs::null);
    scene.defer().spawn(design);
    scene.flush();
    CHECK(scene.dropped_creates() == 1);
    CHECK(scene.size() == scene.capacity() - 2);
    scene.destroy(filling[0]);
    CHECK(scene.spawn(design) != recs::null);
}

TEST_CASE_METHOD(Tank, "a copy constructor that throws leaves no entity, and runs no hook") {
    Glass::brittle = true;
    CHECK_THROWS(scene.spawn(design));
    CHECK(scene.size() == 4);
    CHECK(take_log().empty());
    CHECK(holders<Parent>(scene, base) == handles{tank});
}

TEST_CASE_METHOD(Tank, "after a hook throws, no on_reset follows without its on_set") {
    scene.get<Log>().throws_at = 'u';
    CHECK_THROWS(scene.spawn(design));
    scene.get<Log>().throws_at = 0;
    scene.destroy(holders<Parent>(scene, base).at(1));
    CHECK(take_log() == "+t1+u1-ut-t_");
}

TEST_CASE_METHOD(Tank, "a system spawns through its commands, and a snapshot holds those") {
    scene.get<Designs>().tank = design;
    const recs::entity factory = scene.create<Factory>();
    scene.run<produce>();
    const recs::entity copy = scene.get<Factory>(factory).last;
    CHECK(holders<HeldBy>(scene, factory) == handles{copy});
    CHECK(scene.get<Local>(copy).x == 100);
    CHECK(scene.get<Local>(holders<Parent>(scene, copy).at(1)).x == 7);

    scene.defer().spawn(design, Note{tank, "given", {}}, Local{9});
    design = {};
    recs::snapshot<Schema> queued;
    queued.capture(scene);
    recs::scene<Schema> other;
    queued.restore(other);
    other.flush();
    CHECK(other.size() == scene.size() + 3);
    CHECK(other.get<Note>(holders<Note>(other, tank).at(0)).text == "given");
}

TEST_CASE_METHOD(Tank, "a queue refuses the prefab of another schema") {
    recs::scene<tree_links::Schema> other;
    other.defer().spawn(design);
    CHECK(check_failure([&] { other.flush(); }) == "recs: queued spawn: the prefab is of another schema");
}

TEST_CASE_METHOD(Tank, "a restore that throws leaves every link as it was") {
    recs::snapshot<Schema> before;
    before.capture(scene);
    scene.set(gun, Note{tank, "", {}});
    Glass::brittle = true;
    CHECK_THROWS(before.restore(scene));
    CHECK(scene.get<Note>(gun).about == tank);
}
