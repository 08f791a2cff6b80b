// When a packed scene moves its entities, and when it leaves them alone.
#include <algorithm>
#include <span>
#include <utility>

#include "recs/snapshot.h"
#include "runtime/packing/townsfolk.h"
#include "support/catch.h"

using namespace town;
using scene_type = recs::scene<Schema>;

TEST_CASE("128 ticks sort a scene, and none of them does much of the work") {
    scene_type scene;
    const auto handles = in_town::add(scene, GENERATE(6'000U, 9'000U));
    for (const char* const history : {"made piecemeal", "half dead"}) {
        CAPTURE(history);
        const auto kinds = in_town::kinds_of(scene, handles);
        std::size_t most_moved = 0;
        std::vector<recs::index> before = order_of(scene);
        for (int tick = 0; tick < 128; ++tick) {
            scene.end_tick();
            const std::vector<recs::index> after = order_of(scene);
            std::size_t moved = 0;
            for (std::size_t slot = 0; slot < after.size(); ++slot) {
                moved += before[slot] != after[slot] ? 1U : 0U;
            }
            most_moved = std::max(most_moved, moved);
            before = after;
        }
        CHECK(in_town::pieces(scene) <= 8);
        CHECK(most_moved <= handles.size() / 20);
        CHECK((in_town::kinds_of(scene, handles) == kinds));
        CHECK(broken_invariant(scene).empty());
        destroy_one_in(2, scene, handles);
    }
}

TEST_CASE("entities that were created in their kinds stay where they are") {
    scene_type scene;
    for (int i = 0; i < 2'000; ++i) {
        i % 3 == 0 ? scene.create<Name>() : scene.create<Name, Job::Baker>();
    }
    end_ticks(scene, 200);
    const auto order = order_of(scene);
    CHECK(std::is_sorted(order.begin(), order.end()));
}

TEST_CASE("a component that comes and goes within a few ticks is not chased") {
    scene_type scene;
    const auto handles = in_town::add(scene, 3'000);
    const bool mostly_held = GENERATE(false, true);
    if (mostly_held) {
        scene.set<Ill>(handles);
    }
    scene.pack();
    const auto packed = order_of(scene);
    const int stay = GENERATE(1, 4);
    const int pause = GENERATE(0, 21);
    CAPTURE(mostly_held, stay, pause);
    for (std::size_t turn = 0; turn < 60; ++turn) {
        std::vector<recs::entity> chosen;
        for (std::size_t i = turn % 20; i < handles.size(); i += 20) {
            chosen.push_back(handles[i]);
        }
        mostly_held ? scene.reset<Ill>(chosen) : scene.set<Ill>(chosen);
        end_ticks(scene, stay);
        mostly_held ? scene.set<Ill>(chosen) : scene.reset<Ill>(chosen);
        end_ticks(scene, pause);
    }
    CHECK((order_of(scene) == packed));
}

TEST_CASE("nor is one that comes in bursts, though a few hold it for good") {
    scene_type scene;
    const auto handles = in_town::add(scene, 3'000);
    scene.set<Ill>(std::span{handles}.first(10));
    scene.pack();
    const auto chosen = std::span{handles}.last(600);
    const int period = GENERATE(16, 20, 27);
    std::vector<recs::index> settled;
    for (int burst = 0; burst < 30; ++burst) {
        settled = burst == 10 ? order_of(scene) : settled;
        scene.set<Ill>(chosen);
        end_ticks(scene, 3);
        scene.reset<Ill>(chosen);
        end_ticks(scene, period - 3);
        REQUIRE((burst < 10 || order_of(scene) == settled));
    }
}

TEST_CASE("a component that only ever goes is sorted by") {
    scene_type scene;
    const auto handles = in_town::add(scene, 3'000);
    scene.pack();
    for (std::size_t wave = 0; wave < 3; ++wave) {
        for (std::size_t i = wave; i < handles.size(); i += 4) {
            scene.reset<Job>(handles[i]);
        }
        end_ticks(scene, 8);
    }
    scene.pack();
    CHECK(in_town::pieces(scene) == 4);
}

TEST_CASE("so is one that short-lived entities are given just after they are made") {
    scene_type scene;
    const bool by_index = GENERATE(false, true);
    std::vector<std::vector<recs::entity>> generations(10);
    for (recs::index tick = 0; tick < 40; ++tick) {
        std::vector<recs::entity>& born = generations[tick % 10];
        scene.destroy(std::exchange(born, {}));
        for (recs::index i = tick % 10 * 50; born.size() < 50; ++i) {
            const recs::index made = by_index ? i : scene.create().index();
            i % 2 == 0 ? scene.set<Name>(made) : scene.set<Purse>(made);
            born.push_back(scene.entity_at(made));
        }
        scene.end_tick();
    }
    const recs::detail::turnover judged{recs::detail::core_of(scene).tables()};
    CHECK(judged.lasts(recs::detail::id_of<Schema, Purse>()));
}

TEST_CASE("a scene is sorted by its lasting components while another comes and goes") {
    scene_type scene;
    const auto handles = in_town::add(scene, 3'000);
    for (std::size_t tick = 0; tick < 128; ++tick) {
        scene.reset_all<Ill>();
        for (std::size_t i = tick % 20; i < handles.size(); i += 20) {
            scene.set<Ill>(handles[i]);
        }
        scene.end_tick();
    }
    CHECK(in_town::pieces(scene) == 4);
    scene.pack();
    CHECK(in_town::pieces(scene) == 4);
}

TEST_CASE("a component that stays is followed, and so are kinds whose entities die young") {
    scene_type scene;
    const auto handles = in_town::add(scene, 2'000);
    scene.pack();
    for (std::size_t i = 0; i < handles.size(); i += 2) {
        scene.set<Ill>(handles[i]);
    }
    std::vector<recs::entity> mayflies(100);
    for (int tick = 0; tick < 128; ++tick) {
        scene.destroy(mayflies);
        scene.create_many<Name, Job>(mayflies);
        scene.end_tick();
    }
    const auto rows = [](auto view) {
        std::size_t count = 0;
        const Name* next = nullptr;
        view.each([&](const Name& name) { count += std::exchange(next, &name + 1) != &name ? 1U : 0U; });
        return count;
    };
    CHECK(rows(scene.view<const Name, recs::with<Ill>>()) <= 8);
    CHECK(rows(scene.view<const Name, recs::with<Job>, recs::without<Purse>>()) == 1);
}

TEST_CASE("unsaved components have no say in what moves, and go along with their entities") {
    scene_type server;
    scene_type client;
    const auto handles = in_town::add(server, 3'000);
    in_town::add(client, 3'000);
    destroy_one_in(3, server, handles);
    destroy_one_in(3, client, handles);
    // Some of these slots are in use for nothing else.
    for (recs::index i = 0; i < 9'000; i += 5) {
        client.set(i, Sprite{i});
    }
    for (int tick = 0; tick < 128; ++tick) {
        server.end_tick();
        client.end_tick();
        REQUIRE(recs::checksum(server) == recs::checksum(client));
    }
    CHECK((order_of(server) == order_of(client)));
    CHECK(in_town::pieces(client) == 4);
    recs::index right = 0;
    client.view<Sprite>().each(
        [&](recs::entity e, Sprite& sprite) { right += sprite.frame == e.index() ? 1U : 0U; });
    CHECK(right == 1'800);
    CHECK(broken_invariant(client).empty());
}
