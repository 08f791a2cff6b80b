// Old saves in a new program, and damaged ones.
#include <functional>

#include "after.recs.h"
#include "allocations.h"
#include "before.recs.h"
#include "recs/snapshot.h"
#include "save_bytes.h"
#include "support/catch.h"

namespace {

using old_scene = recs::scene<before::Schema>;
using new_scene = recs::scene<after::Schema>;

constexpr recs::entity hero = recs::detail::make_entity(0, 1);
constexpr recs::entity friend_of_hero = recs::detail::make_entity(64, 0);

// The scene of version1.save.
old_scene released_game() {
    using namespace before;
    old_scene scene;
    scene.destroy(scene.create());
    scene.create();
    scene.set(friend_of_hero.index(), Mana{12});
    scene.set<Elf>(friend_of_hero);
    scene.set(hero, Body{{1.5f, -2}, 3, friend_of_hero});
    scene.set(hero, Life{-40, true});
    scene.set(hero, Numbers{-128, 5, 1 << 24, 0.1f, 0.25, -3, 1, 7, 1});
    scene.set(hero, Gear{Weapon::Sword, {-1, 2}, Open});
    scene.set(friend_of_hero, Gear{Weapon::Club, {}, Shut});
    scene.set<Frozen, Marker, Orc>(hero);
    scene.get<Journal>() = {"Ada", {{"Find the key", {{"Ask", {}}}}}, {"It rains"}, {10, 20}};
    scene.get<Weather>().rain = {0.5f};
    return scene;
}

std::string sample_file() {
    return bytes_of_file(RECS_SOURCE_DIR "/tests/state/version1.save");
}

// Holds what any partial load would disturb.
struct bystander {
    new_scene scene;
    std::string state;

    bystander() { reset(); }

    void reset() {
        scene.init();
        scene.create(after::Armour{1}, after::Health{true, 2});
        scene.get<after::Diary>().hero = "Bo";
        state = saved(scene);
    }

    // The message, or nothing when the load worked.
    std::string refusal(const std::string& bytes) {
        const recs::io_result result = load_from(bytes, scene);
        if (result) {
            reset();
            return "";
        }
        if (saved(scene) != state || result.message().empty()) {
            FAIL("a refusal touched the scene, or has no message: " << result.message());
        }
        return result.message();
    }
};

std::string refusal_after(const std::function<void(old_scene&)>& change) {
    old_scene scene = released_game();
    change(scene);
    return bystander{}.refusal(saved(scene));
}

}  // namespace

TEST_CASE("a file of format version 1 still loads") {
    old_scene scene;
    CHECK(load_from(sample_file(), scene).message().empty());
    CHECK(recs::checksum(scene) == recs::checksum(released_game()));
    CHECK(scene.get<before::Life>(hero).hp == -40);
}

TEST_CASE("a save loads after the schema has changed") {
    using namespace after;
    new_scene scene;
    scene.set<Armour>(4000);
    scene.get<Options>().volume = 11;
    const recs::io_result result =
        load_from(GENERATE(true, false) ? sample_file() : saved(released_game()), scene);
    REQUIRE(result);
    REQUIRE((scene.alive(hero) && scene.alive(friend_of_hero) && scene.size() == 2));

    SECTION("what was removed is reported") {
        CHECK(result.message() == "dropped: Body.spin, Marker.unused, Journal.rumours, Mana, Weather");
        CHECK(result.dropped().size() == 5);
        CHECK(scene.has<Marker>(hero));
    }
    SECTION("what was added has its default") {
        CHECK(scene.count<Armour>() == 0);
        CHECK(scene.get<Options>().volume == 5);
        CHECK(scene.get<Body>(hero).mass == 80);
        CHECK(scene.get<Body>(hero).spot.z == 9);
        CHECK((scene.has<Frozen>(hero) && scene.get<Frozen>(hero).turns == 2));
        CHECK(scene.get<Diary>().quests.at(0).steps.at(0).reward == 50);
    }
    SECTION("reordered and renamed parts keep their values") {
        CHECK(scene.get<Body>(hero).spot.x == 1.5f);
        CHECK(scene.get<Body>(hero).target == friend_of_hero);
        CHECK((scene.get<Health>(hero).points == -40 && scene.get<Health>(hero).cursed));
        CHECK(scene.get<Diary>().hero == "Ada");
        CHECK(scene.get<Diary>().quests.at(0).steps.at(0).name == "Ask");
        CHECK(scene.get<Gear>(hero).weapon == Weapon::Sword);
        CHECK(scene.get<Gear>(friend_of_hero).weapon == Weapon::Mace);
    }
    SECTION("types convert") {
        const Numbers& n = scene.get<Numbers>(hero);
        CHECK((n.narrowed == -128 && n.now_unsigned == 5 && n.now_integer == -3));
        CHECK((n.now_float == 16777216 && static_cast<float>(n.now_double) == 0.1f && n.now_single == 0.25f));
        CHECK((n.now_bool && n.now_bits == 7 && n.now_door == Open));
        const Gear& gear = scene.get<Gear>(hero);
        CHECK((gear.grown[0] == -1 && gear.grown[1] == 2 && gear.grown[2] == 7));
        CHECK(scene.get<Diary>().scores == std::vector{10, 20});
    }
    SECTION("a component that moved under a parent brings the parent") {
        CHECK((scene.has<Race::Orc>(hero) && scene.has<Race::Elf>(friend_of_hero)));
        CHECK((scene.count<Race>() == 2 && scene.get<Race>(hero).speed == 4));
    }
    SECTION("the larger capacity is usable") {
        while (scene.create<Armour>() != recs::null) {
        }
        CHECK(scene.count<Armour>() == 4998);
    }
}

TEST_CASE("a change that would lose a value is refused by name") {
    using namespace before;
    const auto with = [](auto Numbers::* field, auto value) {
        return refusal_after([&](old_scene& scene) { scene.get<Numbers>(hero).*field = value; });
    };
    const auto cannot_hold = [](const std::string& field, const std::string& value) {
        return "cannot load 'Numbers." + field + "': its type cannot hold the saved value " + value;
    };
    CHECK(with(&Numbers::narrowed, 128) == cannot_hold("narrowed", "128"));
    CHECK(with(&Numbers::now_unsigned, -1) == cannot_hold("now_unsigned", "-1"));
    CHECK(with(&Numbers::now_float, 16777217) == cannot_hold("now_float", "16777217"));
    CHECK(with(&Numbers::now_single, 0.1) == cannot_hold("now_single", "0.10000000000000001"));
    CHECK(with(&Numbers::now_single, 1e300).starts_with(cannot_hold("now_single", "1")));
    CHECK(with(&Numbers::now_integer, 2.5f) == cannot_hold("now_integer", "2.5"));
    CHECK(with(&Numbers::now_integer, 3e30f).starts_with(cannot_hold("now_integer", "")));
    CHECK(with(&Numbers::now_bool, 2) == cannot_hold("now_bool", "2"));
    CHECK(with(&Numbers::now_door, 2) == cannot_hold("now_door", "2"));
    CHECK(with(&Numbers::now_bits, 8U) ==
          "cannot load 'Numbers.now_bits': its bit-field is too narrow for the saved value");
    CHECK(refusal_after([](old_scene& scene) { scene.get<Gear>(hero).weapon = Weapon::Staff; }) ==
          "cannot load 'Gear.weapon': no enumerator stands for the saved value 3 any more");
    CHECK(refusal_after([](old_scene& scene) { scene.set<Shrunk>(hero); }) ==
          "cannot load 'Shrunk.values': it was saved with 3 elements and now has 2");
    CHECK(refusal_after([](old_scene& scene) { scene.set<Reshaped>(hero); }) ==
          "cannot load 'Reshaped.value': it was saved as a number and is now a struct");
    CHECK(refusal_after([](old_scene& scene) { scene.set<Elf>(hero); }) ==
          "the entity at index 0 has both 'after::Race::Orc' and 'after::Race::Elf', which are siblings");
}

TEST_CASE("a smaller capacity loads a save only if it holds every entity") {
    new_scene large;
    large.set<after::Marker>(99);
    large.set<after::Marker>(100);
    old_scene small;
    CHECK(load_from(saved(large), small).message() ==
          "the save has an entity at index 100, which a capacity of 100 cannot hold");
    large.destroy(large.entity_at(100));
    CHECK(load_from(saved(large), small));
    CHECK(small.has<before::Marker>(99));
}

TEST_CASE("a newer version and another kind of file are named") {
    std::string bytes = saved(released_game());
    bytes[8] = 3;
    CHECK(bystander{}.refusal(bytes) ==
          "the save has format version 3, which is newer than this program's 2");
    CHECK(bystander{}.refusal("GIF89a").starts_with("this is not a recs save"));
}

TEST_CASE("every truncation and every flipped byte is refused") {
    const std::string bytes = GENERATE(true, false) ? sample_file() : saved(released_game());
    bystander target;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        CAPTURE(i);
        REQUIRE(target.refusal(bytes.substr(0, i)).starts_with("the save is truncated"));
        std::string flipped = bytes;
        flipped[i] = static_cast<char>(flipped[i] ^ 1 << i % 8);
        REQUIRE(!target.refusal(flipped).empty());
    }
}

TEST_CASE("damage behind a right checksum neither crashes nor allocates much") {
    const std::uint32_t version = GENERATE(1U, 2U);
    const std::string payload = payload_of(version == 1 ? sample_file() : saved(released_game()));
    bystander target;
    REQUIRE(target.refusal(framed(payload, version)).empty());
    std::size_t refused = 0;
    for (std::size_t i = 0; i < payload.size(); ++i) {
        CAPTURE(i);
        std::string damaged = payload;
        damaged[i] = static_cast<char>(~damaged[i]);
        damaged = framed(damaged, version);
        const std::size_t start = bytes_allocated();
        refused += target.refusal(damaged).empty() ? 0U : 1U;
        REQUIRE(bytes_allocated() - start < 200'000);
    }
    CHECK(refused > payload.size() / 4);
}
