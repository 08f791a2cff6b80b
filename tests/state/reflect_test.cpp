#include "recs/reflect.h"

#include <string>
#include <utility>

#include "support/catch.h"
#include "zoo.recs.h"

// Shares zoo::Point with the header above, and reaches it by another route.
#include "neighbour.recs.h"

namespace {

template <class T>
std::string paths_in(const T& value, const std::string& path) {
    std::string all;
    if constexpr (recs::has_fields<T>) {
        recs::for_each_field(value, [&](std::string_view name, const auto& field) {
            all += paths_in(field, path + '.' + std::string(name));
        });
    } else if constexpr (recs::has_elements<T>) {
        for (const auto& item : value) {
            all += paths_in(item, path + "[]");
        }
    } else {
        all = path + ' ';
    }
    return all;
}

}  // namespace

static_assert(recs::name_of<zoo::Animal::Bird> == "zoo::Animal::Bird");
static_assert(recs::name_of<const zoo::Keeper> == "zoo::Keeper");
static_assert(recs::enumerator_name(zoo::Mood::Angry) == "Angry");
static_assert(!recs::has_fields<std::string> && !recs::has_fields<recs::entity> &&
              !recs::has_fields<zoo::Mood>);

TEST_CASE("fields are visited through structs, arrays, unions, vectors and pairs") {
    CHECK(paths_in(zoo::Body{}, "") == ".position.x .position.y .grade .mass ");
    CHECK(paths_in(zoo::Route{}, "") == ".stops[].x .stops[].y .stops[].x .stops[].y .visits[][] .visits[][] "
                                        ".visits[][] .visits[][] .colour ");
    zoo::Keeper keeper;
    keeper.notes = {{1, "feed"}};
    keeper.family.children.resize(1);
    CHECK(paths_in(keeper, "") ==
          ".name .notes[].first .notes[].second .family.label .family.children[].label .ticks ");
    CHECK(paths_in(zoo::Animal::Fish{}, "").empty());
}

TEST_CASE("two generated headers share a nested type") {
    CHECK(paths_in(neighbour::Fence{}, "") == ".posts[].x .posts[].y .mood ");
}

TEST_CASE("fields can be edited, bit-fields too") {
    zoo::Mind mind;
    recs::for_each_field(mind, [](std::string_view name, auto& field) {
        using type = std::remove_reference_t<decltype(field)>;
        if constexpr (std::is_integral_v<type>) {
            const int value = name == "trust" ? -3 : 5;
            field = static_cast<type>(value);
        }
    });
    CHECK(unsigned{mind.fear} == 5);
    CHECK(int{mind.trust} == -3);
    CHECK(bool{mind.asleep});
}

TEST_CASE("enums have their names") {
    std::string names;
    recs::for_each_enumerator<zoo::Mood>([&](std::string_view name, zoo::Mood value) {
        names += std::string(name) + '=' + std::to_string(static_cast<int>(value)) + ' ';
    });
    CHECK(names == "Angry=-1 Calm=0 Happy=1 Default=0 ");
    CHECK(recs::enumerator_name(zoo::Mood::Default) == "Calm");
    CHECK(recs::enumerator_name(static_cast<zoo::Mood>(9)).empty());
}

TEST_CASE("components, resources and types are listed") {
    recs::scene<zoo::Schema> scene;
    const recs::entity bird = scene.create<zoo::Animal::Bird, zoo::Body>();
    std::string names;
    const auto note = [&](std::string_view name, const auto&) { names.append(name).append(" "); };

    SECTION("of an entity, by handle and by index") {
        recs::for_each_component(scene, bird, note);
        CHECK(std::exchange(names, "") == "zoo::Body zoo::Animal zoo::Animal::Bird ");
        recs::for_each_component(std::as_const(scene), bird.index(), note);
        CHECK(names == "zoo::Body zoo::Animal zoo::Animal::Bird ");
    }
    SECTION("none for a stale handle") {
        scene.destroy(bird);
        scene.set<zoo::Body>(bird.index());
        recs::for_each_component(scene, bird, note);
        CHECK(names.empty());
    }
    SECTION("resources") {
        recs::for_each_resource(scene, note);
        CHECK(names == "zoo::Keeper zoo::Probe ");
    }
    SECTION("types, with each form of callback") {
        recs::index present = 0;
        recs::for_each_component_type<zoo::Schema>(note);
        recs::for_each_component_type<zoo::Schema>([&]<class C>() { present += scene.count<C>(); });
        recs::for_each_component_type<zoo::Schema>(
            [&](auto type) { present += scene.count<typename decltype(type)::type>(); });
        CHECK(names.starts_with("zoo::Body zoo::Mind zoo::Route zoo::Animal zoo::Animal::Bird "));
        CHECK(present == 6);
    }
}
