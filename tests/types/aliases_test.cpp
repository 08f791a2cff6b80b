#include <string>
#include <vector>

#include "aliases.recs.h"
#include "recs/reflect.h"
#include "recs/snapshot.h"
#include "second_aliases.recs.h"
#include "state/save_bytes.h"
#include "support/catch.h"

TEST_CASE("aliases and enums are components and resources") {
    using namespace client;
    recs::scene<Schema> scene;
    const recs::entity e = scene.create(Tint{0, 0, 0, 9}, Team::Red, Mesh{4}, Sound{5});
    scene.get<Weather>() = Weather::Wet;
    scene.run();
    scene.run();
    CHECK(scene.get<Tint>(e).a == 6);
    CHECK(scene.get<Label>(e) == "mesh 4");
    CHECK(scene.has<Mesh>(e));
    CHECK_FALSE(scene.has<Sound>(e));
}

TEST_CASE("an alias gives the name, in each schema its own") {
    STATIC_REQUIRE(recs::name_of<client::Mesh> == "client::Mesh");
    STATIC_REQUIRE(recs::name_of<client::Place> == "client::Place");
    STATIC_REQUIRE(recs::name_of<client::Place, server::Schema> == "server::Position");
    STATIC_REQUIRE(recs::name_of<vendor::Colour, client::Schema> == "client::Tint");
    STATIC_REQUIRE(recs::name_of<vendor::Colour, editor::Schema> == "editor::Swatch");
    recs::scene<server::Schema> scene;
    std::vector<std::string_view> names;
    const auto note = [&](std::string_view name, const auto&) { names.push_back(name); };
    recs::for_each_component(scene, scene.create(server::Side::Red), note);
    recs::for_each_resource(scene, note);
    CHECK(names == std::vector<std::string_view>{"server::Side", "server::Sky", "server::Forecast"});
}

TEST_CASE("one type serves several schemas, and saves go by the alias") {
    recs::scene<client::Schema> played;
    client::Fuse fuse;
    fuse.advance(7);
    const recs::entity e = played.create(client::Tint{1, 2, 3, 4}, client::Team::Blue, client::Place{10},
                                         fuse, client::Label{"a"});
    played.get<client::Weather>() = client::Weather::Wet;
    played.get<client::Dice>().discard(5);
    const std::string bytes = saved(played);

    recs::scene<client::Schema> same;
    REQUIRE(load_from(bytes, same));
    CHECK(recs::checksum(same) == recs::checksum(played));
    CHECK(same.get<client::Label>(e) == "a");
    CHECK(same.get<client::Dice>() == played.get<client::Dice>());

    recs::scene<server::Schema> served;
    REQUIRE(load_from(bytes, served));
    served.run();
    CHECK(served.get<server::Position>(e).x == 12);
    CHECK(served.get<server::Sky>().r == 1);
    CHECK(served.get<server::Forecast>().value == client::Weather::Wet);

    recs::scene<editor::Schema> edited;
    REQUIRE(load_from(bytes, edited));
    CHECK(edited.get<editor::Swatch>(e).b == 3);
    CHECK(edited.get<editor::Clock>(e).ticks() == 7);
}
