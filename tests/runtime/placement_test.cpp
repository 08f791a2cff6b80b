// Where new entities are placed.
#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "recs/snapshot.h"
#include "support/catch.h"
#include "zoo.recs.h"

namespace {

using namespace zoo;

// The words that hold the component in some slots and not in all.
template <class C>
std::size_t partial_words(const recs::scene<Schema>& scene) {
    std::map<recs::index, int> held;
    scene.view<const C>().each([&](recs::entity e, const C&) { ++held[e.index() / 64]; });
    std::erase_if(held, [](const auto& word) { return word.second == 64; });
    return held.size();
}

// One entity for each way to choose among the components.
template <class... Chosen>
void defer_every_kind(recs::scene<Schema>& scene, std::tuple<>*) {
    scene.defer().create<Chosen...>();
}

template <class... Chosen, class Next, class... Others>
void defer_every_kind(recs::scene<Schema>& scene, std::tuple<Next, Others...>*) {
    constexpr std::tuple<Others...>* others = nullptr;
    defer_every_kind<Chosen...>(scene, others);
    defer_every_kind<Chosen..., Next>(scene, others);
}

}  // namespace

TEST_CASE("create fills every last slot, around those filled by index") {
    recs::scene<Schema> scene;
    scene.set<Tame>(77);
    scene.set<Tame>(262'144);
    (void)scene.create<Health>();
    (void)scene.create<Place>();
    recs::index made = 4;
    while (scene.create() != recs::null) {
        ++made;
    }
    CHECK(made == capacity);
    CHECK(scene.size() == capacity);
    scene.destroy(scene.entity_at(capacity - 1));
    scene.reset<Tame>(77);
    const std::set<recs::index> reused{scene.create<Friend>().index(), scene.create<Health>().index()};
    CHECK(reused == std::set<recs::index>{77, capacity - 1});
    CHECK(scene.create<Health>() == recs::null);
}

TEST_CASE("kinds fill whole words, when created in turn and after churn") {
    recs::scene<Schema> scene;
    const auto create = [&](std::size_t kind, bool reordered) {
        return kind == 0   ? (reordered ? scene.create<Tame, Health>() : scene.create(Health{1}, Tame{}))
               : kind == 1 ? scene.create<Place>()
                           : scene.create<Animal::Fish>();
    };
    const auto check_words = [&] {
        CHECK(partial_words<Health>(scene) <= 1);
        CHECK(partial_words<Place>(scene) <= 1);
        CHECK(partial_words<Animal>(scene) <= 1);
    };
    std::vector<recs::entity> all(15'000);
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = create(i % 3, i % 2 == 0);
    }
    check_words();
    std::mt19937 random{1};
    for (int round = 0; round < 10; ++round) {
        for (const recs::entity e : all) {
            scene.destroy(random() % 4 == 0 ? e : recs::null);
        }
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = scene.alive(all[i]) ? all[i] : create(i % 3, i % 2 == 0);
        }
    }
    check_words();
}

TEST_CASE("more kinds than are told apart still get slots of their own") {
    recs::scene<Schema> scene;
    constexpr std::tuple<Health, Place, Tame, Friend, Ticket, Animal, Startled>* components = nullptr;
    for (int round = 0; round < 2; ++round) {
        defer_every_kind(scene, components);
        scene.defer().create<Animal::Bird>();
        scene.defer().create<Animal::Fish>();
        scene.flush();
    }
    CHECK(scene.size() == 260);
    CHECK(scene.view<Health, Place, recs::without<Tame>>().size() == 32);
    CHECK(scene.count<Animal::Fish>() == 2);
}

TEST_CASE("a kind with one entity adds little to a snapshot") {
    recs::scene<Schema> scene;
    defer_every_kind(scene, static_cast<std::tuple<Health, Place, Tame, Friend, Startled>*>(nullptr));
    scene.flush();
    recs::snapshot<Schema> taken;
    taken.capture(scene);
    CHECK(scene.size() == 32);
    CHECK(taken.bytes() < scene.size() * std::size_t{2048});
}

TEST_CASE("kinds that are created in turn each get consecutive slots, across many runs") {
    recs::scene<Schema> scene;
    const recs::index first_health = scene.create<Health>().index();
    const recs::index first_place = scene.create<Place>().index();
    recs::index consecutive = 1;
    while (scene.create<Health>().index() == first_health + consecutive &&
           scene.create<Place>().index() == first_place + consecutive) {
        ++consecutive;
    }
    CHECK(consecutive == 65'536);
}

TEST_CASE("a kind takes a run beside another's when it has nowhere of its own") {
    recs::scene<Schema> scene;
    for (recs::index i = 0; i < capacity; i += 65'536) {
        scene.set<Tame>(i);
    }
    CHECK(scene.create<Health>().index() == 4096);
    CHECK(scene.create<Place>().index() == 8192);
}

// Recorded games depend on these slots, so the number must never change.
TEST_CASE("kinds that die out and return get the slots that they always got") {
    recs::scene<Schema> scene;
    std::mt19937 random{1};
    std::vector<recs::entity> living[3];
    std::uint64_t trail = 0;
    for (int step = 0; step < 2'000; ++step) {
        const std::size_t kind = random() % 3;
        std::vector<recs::entity>& herd = living[kind];
        if (random() % 2 == 0) {
            scene.destroy(std::exchange(herd, {}));
        }
        // Now and then they overflow a run, or the whole scene.
        for (std::size_t left = step == 1'000         ? capacity
                                : random() % 100 == 0 ? 5'000
                                                      : random() % 3;
             left != 0; --left) {
            herd.push_back(kind == 0   ? scene.create<Health>()
                           : kind == 1 ? scene.create<Place>()
                                       : scene.create<Tame>());
            trail = trail * 31 + herd.back().bits();
        }
    }
    CHECK(trail == 14374345781479932128U);
}
