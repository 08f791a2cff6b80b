// Components by index, hierarchies, resources, and the calls on a whole scene.
#include <cstdint>
#include <type_traits>
#include <utility>

#include "runtime/check_failure.h"
#include "support/catch.h"
#include "zoo.recs.h"

namespace {

using namespace zoo;
using scene_type = recs::scene<Schema>;
using Bird = Animal::Bird;
using Fish = Animal::Fish;

static_assert(std::is_nothrow_move_constructible_v<scene_type> && std::is_move_assignable_v<scene_type>);
static_assert(sizeof(scene_type) <= 64 && scene_type::capacity() == 270'001);
static_assert(std::is_same_v<recs::index, std::uint32_t>);
static_assert(std::is_same_v<decltype(std::declval<const scene_type&>().get<Health>(0)), const Health&>);

// The first and last slots of words, chunks, regions and the scene.
constexpr recs::index edges[] = {0, 63, 64, 4095, 4096, 262'143, 262'144, capacity - 1};

std::string branch_at(const scene_type& scene, recs::index i) {
    return std::string{scene.has<Animal>(i) ? "animal" : ""} + (scene.has<Bird>(i) ? " bird" : "") +
           (scene.has<Bird::Owl>(i) ? " owl" : "") + (scene.has<Bird::Hen>(i) ? " hen" : "") +
           (scene.has<Fish>(i) ? " fish" : "") + (scene.has<Fish::Leaping>(i) ? " leaping" : "");
}

}  // namespace

TEST_CASE("presence changes at every edge, and only a value touches the data") {
    scene_type scene;
    recs::index present = 0;
    for (const recs::index i : edges) {
        CAPTURE(i);
        CHECK(scene.try_get<Health>(i) == nullptr);
        CHECK(scene.get<Health>(i).points == 100);
        CHECK(scene.get<Place>(i).x == 0);
        CHECK_FALSE(scene.has<Health>(i));
        scene.get<Health>(i).points = 5;
        scene.set<Health>(i);
        scene.set<Health>(i);
        CHECK(scene.count<Health>() == ++present);
        CHECK(scene.try_get<Health>(i) == &scene.get<Health>(i));
        CHECK(scene.get<Health>(i).points == 5);
        scene.set<Health>(i, {6});
    }
    for (const recs::index i : edges) {
        scene.reset<Health>(i);
        scene.reset<Health>(i);
        CHECK(scene.count<Health>() == --present);
        CHECK_FALSE(scene.has<Health>(i));
        CHECK(scene.get<Health>(i).points == 6);
    }
}

TEST_CASE("a component larger than a page is aligned and begins as C{}") {
    using pen::Genome;
    recs::scene<pen::Schema> scene;
    for (const recs::index i : {0U, 65U, 130U}) {
        const Genome& genome = scene.get<Genome>(i);
        CHECK(reinterpret_cast<std::uintptr_t>(&genome) % 128 == 0);
        CHECK((genome.genes == Genome{}.genes));
    }
}

TEST_CASE("the default value is evaluated once") {
    tickets_printed = 0;
    scene_type scene;
    CHECK(scene.get<Ticket>(200'000).number == 1);
    CHECK(scene.get<Ticket>(scene.create<Ticket>()).number == 1);
    scene.defer().create<Ticket>();
    scene.flush();
    scene.shrink_to_fit();
    scene.init();
    CHECK(scene.get<Ticket>(1).number == 1);
    CHECK(tickets_printed == 1);
}

TEST_CASE("a hierarchy holds one branch, and each member keeps its own data") {
    scene_type scene;
    scene.set<Tame>(9);
    scene.set<Bird::Owl>(9, {1});
    scene.set<Bird::Owl>(10);
    CHECK(branch_at(scene, 9) == "animal bird owl");
    CHECK(scene.get<Animal>(9).legs == 4);
    scene.set<Animal>(9, {2});
    scene.set<Bird>(9);
    CHECK(branch_at(scene, 9) == "animal bird owl");
    scene.set<Bird::Hen>(9);
    CHECK(branch_at(scene, 9) == "animal bird hen");
    scene.set<Fish::Leaping>(9);
    CHECK(branch_at(scene, 9) == "animal fish leaping");
    scene.reset<Bird>(9);
    CHECK(branch_at(scene, 9) == "animal fish leaping");
    scene.reset<Fish>(9);
    CHECK(branch_at(scene, 9) == "animal");
    scene.set<Bird::Owl>(9);
    CHECK(scene.get<Bird::Owl>(9).wisdom == 1);
    CHECK(scene.get<Animal>(9).legs == 2);
    scene.reset<Animal>(9);
    CHECK(branch_at(scene, 9).empty());
    CHECK(scene.has<Tame>(9));
    CHECK(branch_at(scene, 10) == "animal bird owl");
    CHECK(scene.count<Bird>() == 1);
}

TEST_CASE("a tick resets transients with their descendants, and spares their ancestors") {
    scene_type scene;
    for (const recs::index i : edges) {
        scene.set<Startled::Fleeing, Fish::Leaping>(i);
    }
    scene.run();
    CHECK(scene.count<Startled>() + scene.count<Startled::Fleeing>() == 0);
    for (const recs::index i : edges) {
        CHECK(branch_at(scene, i) == "animal fish");
    }
}

TEST_CASE("a resource exists once in each scene, whatever the index") {
    scene_type scene;
    const scene_type other;
    scene.get<Ledger>().names.emplace_back(100, 'x');
    CHECK(scene.get<Ledger>().visitors == 0);
    CHECK(&scene.get<Ledger>(capacity + 5) == &scene.get<Ledger>());
    CHECK(&scene.get<Ledger>(recs::null) == &scene.get<Ledger>());
    CHECK(other.get<Ledger>().names.empty());
}

TEST_CASE("moving a scene moves no data") {
    scene_type first;
    const recs::entity e = first.create(Health{3});
    const Health* const health = &first.get<Health>(e);
    scene_type second{std::move(first)};
    scene_type third;
    third.get<Ledger>().names.emplace_back(100, 'x');
    third = std::move(second);
    CHECK(third.try_get<Health>(e) == health);
    CHECK(third.get<Ledger>().names.empty());
    first = scene_type{};
    CHECK(first.size() == 0);
}

TEST_CASE("init empties every slot, ends every handle and keeps the resources") {
    scene_type scene;
    scene.get<Ledger>().visitors = 8;
    const recs::entity made = scene.create(Health{1});
    scene.set<Bird::Owl>(capacity - 1, {2});
    const recs::entity filled = scene.entity_at(capacity - 1);
    scene.set<Tame>(5000);
    const recs::entity emptied = scene.entity_at(5000);
    scene.reset<Tame>(5000);
    scene.defer().create<Tame>();
    scene.init();
    scene.flush();
    CHECK(scene.size() == 0);
    CHECK(branch_at(scene, capacity - 1).empty());
    CHECK(scene.get<Health>(made.index()).points == 100);
    CHECK(scene.get<Bird::Owl>(capacity - 1).wisdom == 9);
    CHECK(scene.get<Ledger>().visitors == 8);
    for (const recs::entity e : {made, filled, emptied}) {
        scene.set<Tame>(e.index());
        CHECK_FALSE(scene.alive(e));
    }
}

TEST_CASE("shrink_to_fit keeps what is present and puts C{} in what is absent") {
    scene_type scene;
    for (recs::index i = 0; i < capacity; i += 97) {
        scene.set<Health>(i, {1});
        scene.set<Place>(i, {1, 2});
    }
    const auto stays = [](recs::index i) { return i % (97 * 211) == 97; };
    for (recs::index i = 0; i < capacity; i += 97) {
        if (!stays(i)) {
            scene.reset<Health, Place>(i);
        }
    }
    const Health* const kept = &scene.get<Health>(97);
    scene.shrink_to_fit();
    CHECK(scene.try_get<Health>(97) == kept);
    int wrong = 0;
    for (recs::index i = 0; i < capacity; i += 97) {
        wrong += scene.has<Health>(i) != stays(i) || scene.get<Health>(i).points != (stays(i) ? 1 : 100) ||
                 scene.get<Place>(i).y != (stays(i) ? 2 : 0);
    }
    CHECK(wrong == 0);

    scene.reset_all<Health>();
    scene.shrink_to_fit();
    scene.set<Health>(97);
    CHECK(scene.view<Health>().size() == 1);
    CHECK(scene.get<Health>(97).points == 100);
}

TEST_CASE("a reference into memory that was given back outlives further shrinking") {
    scene_type scene;
    const Place& place = scene.get<Place>(100'000) = {1, 2};
    scene.shrink_to_fit();
    scene.get<Place>(5).x = 1;
    scene.shrink_to_fit();
    CHECK(place.y == 0);
}

TEST_CASE("an index past the capacity is reported with the call, the type and the index") {
    recs::scene<pen::Schema> scene;
    const auto past = [](const std::string& call) {
        return "recs: " + call + "(131): the index is past the capacity of 131";
    };
    CHECK(check_failure([&] { scene.set<pen::Sheep>(130); }).empty());
    CHECK(check_failure([&] { scene.set<pen::Goat>(131); }) == past("set<pen::Goat>"));
    CHECK(check_failure([&] { scene.set<pen::Sheep>(131, {1}); }) == past("set<pen::Sheep>"));
    CHECK(check_failure([&] { scene.reset<pen::Sheep>(131); }) == past("reset<pen::Sheep>"));
    CHECK(check_failure([&] { (void)scene.get<pen::Sheep>(131); }) == past("get<pen::Sheep>"));
    CHECK(check_failure([&] { (void)scene.has<pen::Sheep>(131); }) == past("has<pen::Sheep>"));
    CHECK(check_failure([&] { (void)scene.try_get<pen::Sheep>(131); }) == past("try_get<pen::Sheep>"));
    CHECK(check_failure([&] { (void)scene.entity_at(131); }) == past("entity_at"));
    CHECK(check_failure([&] { (void)scene.view<pen::Sheep>().contains(131); }) == past("view.contains"));
    scene.defer().set<pen::Goat>(131);
    CHECK(check_failure([&] { scene.flush(); }) == past("queued set<pen::Goat>"));
    CHECK(scene.size() == 1);
}
