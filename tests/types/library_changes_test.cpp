// Schema changes inside standard types: a save loads as it was, or is refused by name.
#include <string>

#include "library_changes.recs.h"
#include "recs/snapshot.h"
#include "state/save_bytes.h"
#include "support/catch.h"

using namespace std::chrono_literals;

namespace {

struct Changed {
    recs::scene<earlier::Schema> old_scene;
    recs::entity e = old_scene.create<earlier::Bag>();
    earlier::Bag& old_bag = old_scene.get<earlier::Bag>(e);
    recs::scene<later::Schema> scene;

    const later::Bag& loaded() {
        const recs::io_result result = load_from(saved(old_scene), scene);
        INFO(result.message());
        REQUIRE(result);
        return scene.get<later::Bag>(e);
    }

    std::string refusal() {
        const std::uint64_t before = recs::checksum(scene);
        const recs::io_result result = load_from(saved(old_scene), scene);
        CHECK(recs::checksum(scene) == before);
        return result ? "" : result.message();
    }
};

}  // namespace

TEST_CASE_METHOD(Changed, "fields and enumerators change inside containers and optionals") {
    old_bag.items[-3] = {30, 1, earlier::Metal::Gold};
    old_bag.held = {40, 1, earlier::Metal::Tin};
    old_bag.keys = {2, 1};
    const later::Bag& bag = loaded();
    CHECK((bag.items.at(-3).health == 30 && bag.items.at(-3).metal == later::Metal::Gold));
    CHECK((bag.held->health == 40 && bag.held->metal == later::Metal::Tin && bag.held->label == "new"));
    CHECK(bag.keys == std::set<std::int64_t>{1, 2});
    CHECK(load_from(saved(old_scene), scene).message() ==
          "dropped: Bag.items[].second.spare, Bag.held.spare");
    old_bag.keys = {2, 2};
    CHECK(refusal() == "cannot load 'Bag.keys': two of its saved elements have the same key");
}

TEST_CASE_METHOD(Changed, "a field becomes optional, or stops being so") {
    old_bag.becomes_optional = 5;
    old_bag.becomes_plain = 6;
    CHECK((loaded().becomes_optional == 5 && loaded().becomes_plain == 6 && !loaded().held));
    old_bag.becomes_plain.reset();
    CHECK(refusal() ==
          "cannot load 'Bag.becomes_plain': it was saved without a value, and is no longer optional");
}

TEST_CASE_METHOD(Changed, "a variant's alternatives follow their names") {
    old_bag.shape = earlier::Circle{1};
    CHECK((std::get<later::Circle>(loaded().shape).size == 1 &&
           std::get<later::Circle>(loaded().shape).weight == 2));
    old_bag.shape = earlier::Square{3};
    CHECK(std::get<later::Square>(loaded().shape).size == 3);
    old_bag.shape = earlier::Spot{4};
    CHECK(std::get<later::Place>(loaded().shape).x == 4);
    old_bag.shape = std::int16_t{5};
    CHECK(std::get<std::int32_t>(loaded().shape) == 5);
    old_bag.shape = earlier::Gone{};
    CHECK(refusal() == "cannot load 'Bag.shape': it was saved as its alternative 'Gone={}', which it no "
                       "longer has or cannot tell apart");
}

TEST_CASE_METHOD(Changed, "alternatives that look alike are told apart, or refused") {
    CHECK(std::holds_alternative<Handle<Mesh>>(loaded().alike));
    old_bag.alike = Vec<float>{1};
    CHECK(std::holds_alternative<Vec<float>>(loaded().alike));
    old_bag.alike.emplace<std::optional<std::int8_t>>();
    CHECK(std::holds_alternative<std::optional<std::int8_t>>(loaded().alike));
    old_bag.alike.emplace<bool>();
    CHECK(refusal().ends_with("'bool', which it no longer has or cannot tell apart"));
}

TEST_CASE_METHOD(Changed, "tuples, bitsets and durations convert where nothing is lost") {
    old_bag.pair = {std::int8_t{1}, 2.5F};
    old_bag.flags.set(11);
    old_bag.wait = -3000ms;
    old_bag.age = 4s;
    const later::Bag& bag = loaded();
    CHECK(bag.pair == std::tuple{1, 2.5, 7});
    CHECK(bag.flags.to_ulong() == 2048);
    CHECK((bag.wait == -3s && bag.age.count() == 4000));
    old_bag.wait = 1500ms;
    CHECK(refusal() ==
          "cannot load 'Bag.wait': its unit has changed, and cannot hold the saved time exactly");
    old_bag.flags.set(12);
    CHECK(refusal() == "cannot load 'Bag.flags': it has too few bits for the saved value");
}

TEST_CASE_METHOD(Changed, "a private member is renamed, and a number gains a codec") {
    old_bag.id = 8;
    old_scene.set<earlier::Vault>(e);
    old_scene.get<earlier::Vault>(e).put(9);
    CHECK(loaded().id.number() == 8);
    CHECK(scene.get<later::Vault>(e).coins == 9);
}

TEST_CASE_METHOD(Changed, "a managed component that the save has no value for is C{}") {
    const recs::entity was_a_tag = old_scene.create<earlier::Lamp>();
    const recs::entity implied = old_scene.create<earlier::Flame>();
    loaded();
    CHECK(scene.get<later::Lamp>(was_a_tag).colour == "white");
    CHECK(scene.get<later::Lamp>(implied).colour == "white");
}

TEST_CASE_METHOD(Changed, "another random engine is refused") {
    old_scene.set<earlier::Luck>(e);
    CHECK(
        refusal() ==
        "cannot load 'Luck.engine': it was saved as 'random engine 48271' and is now 'random engine 16807'");
}
