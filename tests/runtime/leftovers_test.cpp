// A new entity never sees a dead one's data, however it got there and however the entity is made.
#include <array>
#include <functional>
#include <vector>

#include "heirs.recs.h"
#include "recs/snapshot.h"
#include "support/catch.h"

namespace {

template <class Schema, class Unit, class Place, class Health, class Pack, class Mood, class Tried>
struct names {
    using scene_type = recs::scene<Schema>;
    using route = std::function<void(scene_type&, recs::entity)>;

    template <class C>
    static void add_routes_for(std::vector<route>& all) {
        all.push_back([](scene_type& scene, recs::entity e) { scene.set(e, C{-7}); });
        all.push_back([](scene_type& scene, recs::entity e) { scene.template get<C>(e).points = -7; });
        all.push_back(
            [](scene_type& scene, recs::entity e) { scene.template get<C>(e.index()).points = -7; });
        all.push_back([](scene_type& scene, recs::entity e) {
            scene.defer().set(e, C{-7});
            scene.defer().template reset<C>(e);
            scene.flush();
        });
        all.push_back([](scene_type& scene, recs::entity e) {
            scene.template set<C>(e);
            scene.shrink_to_fit();
            scene.template try_get<C>(e)->points = -7;
        });
        all.push_back([](scene_type& scene, recs::entity e) {
            scene.template get<C>(e).points = -7;
            recs::snapshot<Schema> taken;
            taken.capture(scene);
            scene = {};
            taken.restore(scene);
        });
    }

    static std::vector<route> ways_to_leave_data() {
        std::vector<route> all{[](scene_type& scene, recs::entity e) {
            scene.template set<Tried>(e);
            scene.run();
        }};
        add_routes_for<Health>(all);
        add_routes_for<Pack>(all);
        add_routes_for<Mood>(all);
        return all;
    }

    static std::vector<std::function<void(scene_type&)>> ways_to_create() {
        return {[](scene_type& scene) { scene.create(); },
                [](scene_type& scene) { scene.template create<Unit>(); },
                [](scene_type& scene) { scene.create(Place{1}, Unit{}); },
                [](scene_type& scene) { scene.template create<typename Mood::Calm>(); },
                [](scene_type& scene) {
                    std::array<recs::entity, 1> made;
                    scene.template create_many<Unit>(made);
                },
                [](scene_type& scene) {
                    scene.defer().create(Place{1});
                    scene.flush();
                }};
    }

    static int sum_at(const scene_type& scene, recs::index i) {
        return scene.template get<Health>(i).points + scene.template get<Pack>(i).points +
               scene.template get<Mood>(i).points;
    }

    // The scene is full, so each create must take the slot that was freed.
    static void check_every_pair(bool neighbours_hold_them) {
        for (const route& leave_data : ways_to_leave_data()) {
            for (const auto& create : ways_to_create()) {
                scene_type scene;
                while (scene.size() != scene.capacity()) {
                    neighbours_hold_them ? scene.template create<Unit, Health, Pack, Mood>()
                                         : scene.template create<Unit>();
                }
                scene.template reset<Health, Pack, Mood>(5);
                for (int life = 0; life < 3; ++life) {
                    leave_data(scene, scene.entity_at(5));
                    scene.destroy(scene.entity_at(5));
                    REQUIRE(sum_at(scene, 5) == 193);
                    create(scene);
                    REQUIRE(sum_at(scene, 5) == 300);
                }
            }
        }
    }
};

}  // namespace

TEST_CASE("a new entity reads C{} in every component that it was not given") {
    const bool held = GENERATE(false, true);
    names<few::Schema, few::Unit, few::Place, few::Health, few::Pack, few::Mood,
          few::Tried>::check_every_pair(held);
    names<many::Schema, many::Unit, many::Place, many::Health, many::Pack, many::Mood,
          many::Tried>::check_every_pair(held);
}

namespace few {

TEST_CASE("create leaves the absent data of other slots alone") {
    recs::scene<Schema> scene;
    const std::array all{scene.create<Unit>(), scene.create<Unit>(), scene.create<Unit>()};
    scene.set<Health>(all, {30, {}});
    scene.reset<Health>(all);
    scene.destroy(all[0]);
    scene.destroy(all[2]);
    CHECK(scene.create<Unit>().index() == all[0].index());
    CHECK(scene.get<Health>(all[1]).points == 30);
    CHECK(scene.get<Health>(all[2].index()).points == 30);
}

TEST_CASE("a new entity may be given a part of what the dead one left in its slot") {
    recs::scene<Schema> scene;
    while (scene.create(Health{1, {8}}) != recs::null) {
    }
    const Place& grave = scene.get<Health>(scene.entity_at(5)).where;
    scene.destroy(scene.entity_at(5));
    const recs::entity heir = GENERATE(false, true) ? scene.create(grave) : scene.create(grave, Mood::Calm{});
    CHECK(scene.get<Place>(heir).x == 8);
    CHECK(scene.get<Health>(heir).points == 100);
}

TEST_CASE("a reference taken by index may be written long after") {
    recs::scene<Schema> scene;
    Health& kept = scene.get<Health>(0);
    for (int life = 0; life < 3; ++life) {
        kept.points = -7;
        // Every slot is reused, so that only the reference can have left anything.
        std::vector<recs::entity> all(scene.capacity());
        for (recs::entity& e : all) {
            e = scene.create<Unit>();
        }
        CHECK(kept.points == 100);
        for (const recs::entity e : all) {
            scene.destroy(e);
        }
    }
}

}  // namespace few
