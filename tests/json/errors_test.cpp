// Each refusal by its exact text, with the scene untouched; and the limits.
#include <sstream>
#include <string>
#include <utility>

#include "json_text.h"
#include "support/catch.h"

using namespace army;

namespace {

std::string refusal_of(const std::string& text, recs::detail::json_limits limits = {}) {
    army_scene scene;
    scene.create<Local>();
    scene.get<Rules>().lives = 9;
    const std::uint64_t before = recs::checksum(scene);
    std::istringstream stream{text};
    const recs::io_result result = recs::detail::import_file(scene, stream, limits);
    CHECK((!result && recs::checksum(scene) == before && scene.get<Log>().targets.empty()));
    return result.message();
}

std::string repeated(const std::string& text, std::size_t count) {
    std::string all;
    while (count-- != 0) {
        all += text;
    }
    return all;
}

}  // namespace

TEST_CASE("a bare NaN and a zero byte have advice of their own") {
    CHECK(refusal_of(R"({"entities": [NaN]})").ends_with("; put it in double quotes"));
    CHECK(refusal_of({"{}\0{}", 5}) == "line 1, column 3: a zero byte hides the rest of the file; remove it");
    army_scene scene;
    std::istringstream terminated{std::string{"{}\0", 3}};
    CHECK(recs::read_json(scene, terminated));
}

TEST_CASE("a fault in a component gives the place, the cause and a suggestion") {
    const std::pair<const char*, const char*> cases[] = {
        {R"("Locl": {})", R"(: there is no component "Locl"; did you mean "Local"?)"},
        {R"("Boss": {})", R"(: there is no component "Boss"; did you mean "Enemy::Boss"?)"},
        {R"("Rules": {})", R"(: there is no component "Rules"; choose from "Local", "Enemy", "Enemy::Boss", )"
                           R"("Enemy::Boss::Final", "Enemy::Minion", "Parent", "HeldBy", "Aim" and 6 more)"},
        {R"("Cache": {})", R"(: "Cache" is marked 'saved = false', so a file cannot hold it; remove it)"},
        {R"("Local": {}, "Local": {})", R"(: the key "Local" is repeated; remove one)"},
        {R"("Local": {}, "Offset": {})", R"(: "Local" and "Offset" are the same type; remove one)"},
        {R"("Enemy::Minion": {}, "Enemy::Boss::Final": {})",
         R"(: "Enemy::Boss" and "Enemy::Minion" are siblings, and an entity holds only one; remove the other)"},
        {R"("Local": 1)", ".Local: found 1; write an object"},
        {R"("Local": {"X": 1})", R"(.Local: there is no field "X"; did you mean "x"?)"},
        {R"("Local": {"speed": 1})", R"(.Local: there is no field "speed"; choose from "x", "y")"},
        {R"("Enemy::Minion": {"x": 1})",
         R"(.Enemy::Minion: there is no field "x"; there is none to choose from, so remove it)"},
        {R"("Local": {"x": 1, "x": 1})", R"(.Local: the key "x" is repeated; remove one)"},
        {R"("Local": {"y": 1, "height": 1})", R"(.Local: "y" and "height" are the same field; remove one)"},
        {R"("Local": {"x": "1"})",
         R"(.Local.x: found the string "1"; write a number, "NaN", "Infinity" or "-Infinity")"},
        {R"("Local": {"x": 3.5e38})",
         R"(.Local.x: 3.5e38 does not fit; write a smaller number, or "Infinity")"},
        {R"("Enemy": {"anger": 128})", ".Enemy.anger: 128 does not fit; write a number from -128 to 127"},
        {R"("Enemy": {"anger": 1.5})", ".Enemy.anger: found 1.5; write a whole number"},
        {R"("Enemy": {"anger": "NaN"})", R"(.Enemy.anger: found the string "NaN"; write a whole number)"},
        {R"("Numbers": {"high": 18446744073709551616})",
         ".Numbers.high: 18446744073709551616 does not fit; write a number from 0 to 18446744073709551615"},
        {R"("Numbers": {"high": -1})",
         ".Numbers.high: -1 does not fit; write a number from 0 to 18446744073709551615"},
        {R"("Numbers": {"flag": 1})", ".Numbers.flag: found 1; write true or false"},
        {R"("Numbers": {"loose": 4})", ".Numbers.loose: 4 does not fit; write a number from 0 to 3"},
        {R"("Numbers": {"rank": 8})",
         ".Numbers.rank: 8 does not fit; widen the bit-field, or write a smaller number"},
        {R"("Numbers": {"code": "four"})",
         R"(.Numbers.code: found the string "four"; write a string of at most 3 bytes)"},
        {R"("Numbers": {"pair": [1, 2, 3]})", ".Numbers.pair: found 3 elements; write at most 2"},
        {R"("Numbers": {"pair": [1, null]})", ".Numbers.pair[1]: found null; write a whole number"},
        {R"("Team": "Bleu")", R"(.Team: there is no enumerator "Bleu"; did you mean "Blue"?)"},
        {R"("Team": {})", ".Team: found an object; write the name of an enumerator"},
        {R"("Loot": {"mode": "Hard", "weight": 1})",
         R"(.Loot: "mode" and "weight" are in one union; remove one)"},
        {R"("Loot": {"gappy": {"id": 512}})",
         ".Loot.gappy.id: 512 does not fit; widen the bit-field, or write a smaller number"},
        {R"("Notes": {"text": 1})", ".Notes.text: found 1; write a string"},
        {R"("Notes": {"maybe": 1})",
         ".Notes.maybe: found 1; write null, or the inner optional in an array of one"},
        {R"("Notes": {"seen": ["a", "a"]})",
         ".Notes.seen[1]: an earlier element has the same key; remove one"},
        {R"("Notes": {"counts": {"a b": []}})",
         R"(.Notes.counts["a b"]: found an array; write a whole number)"},
        {R"("Notes": {"counts": [["a"]]})",
         ".Notes.counts[0]: found an array; write an array of two elements"},
        {R"("Notes": {"choice": {"Mood": 1}})",
         R"(.Notes.choice: there is no alternative "Mood"; choose from "0", "1", "2", "Mode")"},
        {R"("Notes": {"choice": 1})",
         R"(.Notes.choice: found 1; write an object with one key that names the alternative, such as "0")"},
        {R"("Aim": {"at": 0})", ".Aim.at: found 0; write the name of an entity, or null"},
        {R"("Aim": {"at": "A"})", R"(.Aim.at: there is no entity named "A"; did you mean "a"?)"},
        {R"("HeldBy": {"pocket": 1})",
         ".HeldBy: the link has no target; name an entity in its first field, or remove it"},
        {R"("Parent": {"of": "a"})",
         R"(.Parent: the links form a cycle, "a" -> "a", and a tree has none; remove one of them)"},
    };
    for (const auto& [components, message] : cases) {
        CHECK(refusal_of(file_with(components)) == std::string{R"(entities[0] ("a").components)"} + message);
    }
}

TEST_CASE("a fault in the outline of a file gives the same") {
    const std::pair<const char*, const char*> cases[] = {
        {"[]", R"(the top level: found an array; write an object with "entities" and "resources")"},
        {R"({"entites": []})", R"(the top level: there is no key "entites"; did you mean "entities"?)"},
        {R"({"entities": [], "entities": []})",
         R"(the top level: the key "entities" is repeated; remove one)"},
        {R"({"entities": {}})", "entities: found an object; write an array"},
        {R"({"entities": [{}, 1]})", "entities[1]: found 1; write an object"},
        {R"({"entities": [{"component": {}}]})",
         R"(entities[0]: there is no key "component"; did you mean "components"?)"},
        {R"({"entities": [{"components": []}]})", "entities[0].components: found an array; write an object"},
        {R"({"entities": [{"name": 1}]})", "entities[0].name: found 1; write a string that is not empty"},
        {R"({"entities": [{"name": "a"}, {"name": "a"}]})",
         R"(entities[1] ("a").name: entities[0] has this name already; rename one)"},
        {R"({"entities": [{"linked": {"Aim": []}}]})",
         R"(entities[0].linked: "Aim" is not a link; remove it)"},
        {R"({"entities": [{"linked": {"Parent": [null]}}]})",
         "entities[0].linked.Parent[0]: found null; write the name of an entity"},
        {R"({"entities": [{"name": "a"}, {"linked": {"Parent": ["a"]}}]})",
         R"(entities[1].linked.Parent[0]: "a" has no such link to this entity; remove it)"},
        {R"({"entities": [{"name": "a", "components": {"HeldBy": {"owner": "a"}}, "linked": {"HeldBy": ["a", "a"]}}]})",
         R"(entities[0] ("a").linked.HeldBy[1]: "a" is listed twice; remove it)"},
        {R"({"entities": [{"name": "a", "components": {"Parent": {"of": "b"}}}, {"name": "b", "components": {"Parent": {"of": "a"}}}]})",
         R"(entities[0] ("a").components.Parent: the links form a cycle, "a" -> "b" -> "a", and a tree has none; remove one of them)"},
        {R"({"resources": []})", "resources: found an array; write an object"},
        {R"({"resources": {"Rules": {}, "Rule": {}}})",
         R"(resources: there is no resource "Rule"; did you mean "Rules"?)"},
        {R"({"resources": {"Rules": {"leader": "x"}}})",
         R"(resources.Rules.leader: there is no entity named "x"; give one that "name")"},
        {R"({"resources": {"Dice": {"engine": []}}})",
         "resources.Dice.engine: it is not the state of this random engine, or another standard library "
         "wrote it; leave it out to keep the default"},
        {"{\"resources\": {\"Rules\": {}},\n \"entities\": [{\"name\": \"\xc3\xa9\", \"components\": "
         "{\"Aim\": {}}},]}",
         "line 2, column 56: syntax error while parsing value - unexpected ']'; expected '[', '{', or a "
         "literal; remove the comma before it"},
        {R"({"entities": [1e999]})",
         "line 1, column 19: number overflow parsing '1e999'; write a smaller number, or \"Infinity\""},
    };
    for (const auto& [text, message] : cases) {
        CHECK(refusal_of(text) == message);
    }
}

TEST_CASE("a file may fill the scene, and is refused at the first entity past that") {
    army_scene scene;
    CHECK(read_text(scene, R"({"entities": [)" + repeated("{}, ", 199) + "{}]}"));
    CHECK(scene.size() == 200);
    CHECK(refusal_of(R"({"entities": [)" + repeated("{}, ", 200) + "never parsed") ==
          "entities[199]: the scene has room for only 199 more entities; raise entity_capacity");
}

TEST_CASE("writing and reading agree on how deep a file may be") {
    const auto nest = [](std::size_t levels) {
        return file_with(R"("Nest": )" + repeated(R"({"inner": [)", levels) + repeated("]}", levels));
    };
    army_scene scene, copy;
    const recs::entity a = read_text(scene, nest(510)).entity("a");
    CHECK(read_text(copy, json_of(scene)));
    CHECK(differences_of(scene, copy).empty());
    const std::string too_deep = "nests arrays and objects more than 1024 deep; flatten it";
    CHECK(refusal_of(nest(511)) == R"(entities[0] ("a").components.Nest: )" + too_deep);
    CHECK(refusal_of(R"({"entities": )" + std::string(1'000'000, '[')) == "entities[0][0][0]: " + too_deep);

    for (int more = 0; more != 5; ++more) {
        Nest outer;
        outer.inner.push_back(std::move(scene.get<Nest>(a)));
        scene.get<Nest>(a) = std::move(outer);
        CHECK(json_of(scene) == "Nest of entity 0 " + too_deep);
    }
}

TEST_CASE("writing and reading agree on the limits of size") {
    army_scene scene, copy;
    Notes notes;
    notes.maybe.emplace(std::vector<int>(1000));
    scene.get<Rules>().leader = scene.create(notes);
    const std::string text = json_of(scene);
    const recs::detail::json_limits enough{text.size(), 1014};
    std::istringstream stream{text};
    CHECK(recs::detail::export_file(scene, enough).text == text);
    CHECK(recs::detail::import_file(copy, stream, enough).message().empty());

    const std::string too_long =
        "the text is longer than " + std::to_string(text.size() - 1) + " bytes; split it, or use recs::save";
    CHECK(recs::detail::export_file(scene, {text.size() - 1}).result.message() == too_long);
    CHECK(refusal_of(text, {text.size() - 1}) == "the stream: " + too_long);
    const std::string too_many = "has more than 1013 values; split it, or use recs::save";
    CHECK(recs::detail::export_file(scene, {text.size(), 1013}).result.message() ==
          "Notes of entity 0 " + too_many);
    CHECK(refusal_of(text, {text.size(), 1013}) == R"(entities[0] ("e0"): )" + too_many);
}

TEST_CASE("a stream without an end is refused") {
    struct : std::streambuf {
        char spaces[4] = "   ";
        int_type underflow() override {
            setg(spaces, spaces, spaces + 3);
            return ' ';
        }
    } endless;
    std::istream stream{&endless};
    army_scene scene;
    CHECK(recs::detail::import_file(scene, stream, {100'000}).message() ==
          "the stream: the text is longer than 100000 bytes; split it, or use recs::save");
}

TEST_CASE("a message stays short whatever the file holds") {
    const std::string long_text(100'000, 'x');
    CHECK(refusal_of(file_with('"' + long_text + "\": {}")).size() < 400);
    CHECK(refusal_of(file_with('"' + long_text)).size() < 400);
    CHECK(refusal_of(file_with(R"("Nest": )" + repeated(R"({"inner": [)", 300) + "1" + repeated("]}", 300)))
              .size() < 400);
}
