// Whole files: scenes, prefabs, JSON values, streams, and text as other programs save it.
#include <cstdint>
#include <limits>
#include <sstream>
#include <string>
#include <vector>

#include "json_text.h"
#include "support/catch.h"

using namespace army;

namespace {

const std::string tank_file =
    R"({"entities": [{"name": "tank", "components": {"Local": {"x": 100}, "Enemy::Boss": {}}},
              {"components": {"Local": {"x": 1}, "Parent": {"of": "tank"}}}],
 "resources": {"Rules": {"mode": "Hard"}}}
)";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

}  // namespace

TEST_CASE("a file adds its entities and sets the resources that it names") {
    army_scene scene;
    const recs::entity earlier = scene.create(Local{5, 5});
    scene.get<Rules>().lives = 9;
    scene.get<Dice>().engine.seed(4);
    const recs::io_result result = read_text(scene, tank_file);
    REQUIRE(result.message().empty());
    const recs::entity tank = result.entity("tank");
    CHECK(result.entity("tan") == recs::null);
    CHECK((scene.size() == 3 && scene.get<Local>(earlier).x == 5));
    CHECK((scene.get<Local>(tank).x == 100 && scene.get<Local>(tank).y == 7));
    CHECK((scene.has<Enemy::Boss>(tank) && scene.get<Enemy>(tank).anger == 1));
    CHECK(scene.get<Local>(holders_of<Parent>(scene, tank).at(0)).x == 1);
    CHECK((scene.get<Rules>().mode == Mode::Hard && scene.get<Rules>().lives == 3));
    CHECK(scene.get<Dice>().engine == std::minstd_rand{4});

    CHECK(read_text(scene, R"({"resources": {"Rules": {"lives": 4}}})"));
    CHECK((scene.size() == 3 && scene.get<Rules>().lives == 4));
}

TEST_CASE("the text has a line for each component, and names only what is referred to") {
    army_scene scene;
    for (int i = 0; i != 4; ++i) {
        scene.create<>();
    }
    const recs::entity root = scene.entity_at(0);
    scene.set(scene.entity_at(2), Parent{root});
    scene.set(scene.entity_at(1), Parent{root});
    scene.set(scene.entity_at(1), Team::Blue);
    scene.set<Cache>(root);
    scene.set<Cache>(recs::index{9});
    CHECK(replaced(json_of(scene), "\n    \"Dice\": {\"engine\": [1]}", "") == R"({
  "entities": [
    {
      "name": "e0",
      "components": {},
      "linked": {
        "Parent": ["e2", "e1"]
      }
    },
    {
      "name": "e1",
      "components": {
        "Parent": {"of": "e0"},
        "Team": "Blue"
      }
    },
    {
      "name": "e2",
      "components": {
        "Parent": {"of": "e0"}
      }
    },
    {
      "components": {}
    }
  ],
  "resources": {
    "Rules": {"mode": "Easy", "lives": 3, "leader": null},
  }
}
)");
}

TEST_CASE("hooks see the real handles of later entities, and the file's resources") {
    army_scene scene;
    const recs::io_result result =
        read_text(scene, R"({"entities": [{"components": {"Aim": {"at": "b"}}}, {"name": "b"}],
                                                        "resources": {"Rules": {"leader": "b"}}})");
    REQUIRE(scene.alive(result.entity("b")));
    CHECK(scene.get<Log>().targets == std::vector{result.entity("b")});
    CHECK(scene.get<Log>().leaders == std::vector{result.entity("b")});
}

TEST_CASE("earlier names are read") {
    army_scene scene;
    const recs::entity a =
        read_text(scene, file_with(R"("Offset": {"height": 2}, "Foe::Boss::Final": {})")).entity("a");
    REQUIRE(scene.alive(a));
    CHECK((scene.get<Local>(a).y == 2 && scene.has<Enemy::Boss::Final>(a) && scene.has<Enemy>(a)));
}

TEST_CASE("holders that a list leaves out follow those that it has") {
    army_scene scene;
    const recs::io_result result = read_text(scene, R"({"entities": [
        {"name": "a", "components": {"HeldBy": {"owner": "bag"}}}, {"name": "bag", "linked": {"HeldBy": ["c"]}},
        {"name": "b", "components": {"HeldBy": {"owner": "bag"}}}, {"name": "c", "components": {"HeldBy": {"owner": "bag"}}}]})");
    CHECK(holders_of<HeldBy>(scene, result.entity("bag")) ==
          std::vector{result.entity("c"), result.entity("a"), result.entity("b")});
}

TEST_CASE("a prefab is written and read, without what points outside it") {
    namespace game = packed_army;
    recs::scene<game::Schema> scene;
    const recs::entity depot = scene.create<>();
    const recs::entity tank =
        scene.create(game::Local{1, 0}, game::HeldBy{depot}, game::Aim{depot}, game::Cache{});
    const recs::entity gun = scene.create(game::Local{2, 0}, game::Aim{tank});
    scene.create(game::Local{3, 0}, game::Parent{tank}, game::HeldBy{tank});
    scene.set(gun, game::HeldBy{tank});
    scene.set(gun, game::Parent{tank});
    scene.reset<game::HeldBy>(holders_of<game::HeldBy>(scene, tank).at(0));
    scene.set(holders_of<game::Parent>(scene, tank).at(0), game::HeldBy{tank});
    recs::prefab<game::Schema> captured, read;
    captured.capture(scene, tank);

    std::ostringstream stream;
    CHECK(recs::write_json(captured, stream).dropped() == std::vector<std::string>{"HeldBy"});
    REQUIRE(read_text(read, stream.str()).message().empty());
    CHECK(json_of(read) == stream.str());

    const recs::entity copy = scene.spawn(read);
    CHECK((scene.get<game::Local>(copy).x == 1 && scene.get<game::Aim>(copy).at == recs::null));
    CHECK((!scene.has<game::HeldBy>(copy) && !scene.has<game::Cache>(copy)));
    const std::vector<recs::entity> children = holders_of<game::Parent>(scene, copy);
    REQUIRE(children.size() == 2);
    CHECK((scene.get<game::Local>(children[0]).x == 3 && scene.get<game::Aim>(children[1]).at == copy));
    CHECK(holders_of<game::HeldBy>(scene, copy) == std::vector{children[1], children[0]});

    CHECK(read_text(read, "{}").message() == "entities: there is none, and a prefab needs a root; add one");
    CHECK(read_text(read, R"({"resources": {"Rules": {}}})").message() ==
          "resources: a prefab has no resources; remove them, or read the file into a scene");
    CHECK(json_of(read) == stream.str());
    CHECK(json_of(recs::prefab<game::Schema>{}) == "the prefab is empty; capture an entity first");
}

TEMPLATE_TEST_CASE("a JSON value takes the place of a stream", "", nlohmann::json, nlohmann::ordered_json) {
    army_scene scene, copy;
    scene.create(Local{7.038531e-26F, -0.0F}, Numbers{0.1, -5, ~std::uint64_t{0}, true});
    TestType value;
    REQUIRE(recs::write_json(scene, value));
    CHECK(value["entities"][0]["components"]["Numbers"]["low"].template get<int>() == -5);
    REQUIRE(recs::read_json(copy, value).message().empty());
    CHECK(differences_of(scene, copy).empty());

    TestType& local = value["entities"][0]["components"]["Local"];
    local["x"] = 0;
    local["y"] = -std::numeric_limits<double>::infinity();
    army_scene edited;
    REQUIRE(recs::read_json(edited, value));
    CHECK_THAT(json_of(edited), ContainsSubstring(R"("Local": {"x": 0, "y": "-Infinity"})"));
    local["x"] = TestType::binary({1});
    CHECK(recs::read_json(edited, value).message() == "entities[0].components.Local: holds a value that JSON "
                                                      "text cannot; write it as an array or a string");
}

TEST_CASE("streams may be set to throw, and failed ones are named") {
    army_scene scene;
    std::stringstream stream{tank_file};
    stream.exceptions(std::ios::eofbit | std::ios::failbit | std::ios::badbit);
    CHECK(recs::read_json(scene, stream));
    CHECK(recs::write_json(scene, stream));

    std::stringstream failed;
    failed.setstate(std::ios::failbit);
    CHECK(recs::read_json(scene, failed).message() ==
          "the stream: it is not open for reading, or has already failed; check the file's path");
    CHECK(recs::write_json(scene, failed).message() ==
          "the stream is not open for writing, or has already failed");

    struct : std::streambuf {
        int_type underflow() override { throw std::ios::failure{"unplugged"}; }
    } broken;
    std::iostream breaking{&broken};
    CHECK(recs::read_json(scene, breaking).message() ==
          "the stream: it failed while it was read; check that it is a readable file");
    CHECK(recs::write_json(scene, breaking).message() == "the stream failed while the file was written");
}

TEST_CASE("a file gives the same scene however it was saved") {
    army_scene expected;
    REQUIRE(read_text(expected, tank_file));
    const std::string forms[] = {
        "\xef\xbb\xbf" + tank_file,
        replaced(tank_file, "\n", "\r\n"),
        replaced(tank_file, "\n", " // why\r"),
        replaced(replaced(tank_file, "\n", ""), " ", ""),
        replaced(tank_file, " ", "\t"),
        "/* one */ // two\n\n" + tank_file + "\n\n// no newline",
        replaced(tank_file, "100", "1.0E+2"),
        replaced(tank_file, "tank", "char d'assaut \\u00e9"),
        replaced(replaced(tank_file, R"("name": "tank")", R"("name": "\u00e9")"), "tank", "\xc3\xa9"),
        nlohmann::json::parse(tank_file).dump(4),  // With its keys sorted.
    };
    for (const std::string& text : forms) {
        army_scene scene;
        CHECK(read_text(scene, text).message().empty());
        CHECK(differences_of(scene, expected).empty());
    }
}

TEST_CASE("a file that is not JSON in UTF-8 is told so") {
    std::string little, big;
    for (const char each : tank_file) {
        little += {each, '\0'};
        big += {'\0', each};
    }
    const std::string forms[] = {"\xff\xfe" + little,
                                 "\xfe\xff" + big,
                                 little,
                                 big,
                                 "",
                                 replaced(tank_file, "tank", "\xe9"),
                                 replaced(tank_file, "\"", "'"),
                                 tank_file.substr(0, 100),
                                 tank_file + tank_file};
    for (const std::string& text : forms) {
        army_scene scene;
        const std::string message = read_text(scene, text).message();
        CAPTURE(message);
        CHECK((message.starts_with("line ") && message.ends_with("; the file must be JSON, in UTF-8")));
        CHECK((recs::detail::is_utf8(message) && scene.size() == 0));
    }
}
