// The form of each type, and that it reads back as it was.
#include <bit>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <limits>
#include <random>
#include <string>

#include "json_text.h"
#include "support/catch.h"

using namespace army;

namespace {

// Checks that the scene reads back as it is, and gives the text of one type's value.
template <class Schema>
std::string round_trip(const recs::scene<Schema>& scene, const std::string& name) {
    const std::string text = json_of(scene);
    recs::scene<Schema> copy;
    CHECK(read_text(copy, text).message().empty());
    CHECK(differences_of(scene, copy).empty());
    CHECK(recs::checksum(copy) == recs::checksum(scene));
    const std::size_t start = text.find('"' + name + "\": ") + name.size() + 4;
    const std::size_t end = text.find('\n', start);
    return text.substr(start, end - start - (text[end - 1] == ',' ? 1 : 0));
}

template <class C>
std::string form_of_value(C value) {
    army_scene scene;
    scene.create(std::move(value));
    return round_trip(scene, std::string{recs::detail::stored_as<Schema, C>::recs_names[1]});
}

template <class C>
C value_from(const std::string& components) {
    army_scene scene;
    const recs::io_result result = read_text(scene, file_with(components));
    REQUIRE(result.message().empty());
    return scene.get<C>(result.entity("a"));
}

}  // namespace

TEST_CASE("every kind of type that saves take has a form") {
    using namespace library;
    using namespace std::chrono_literals;
    recs::scene<library::Schema> scene;
    const recs::entity e = scene.create<Holders, Sequences, Tables, Trader, Packet, Sprite>();
    const recs::entity plain = scene.create<Holders, Sequences, Tables, Trader, Packet, Sprite>();
    scene.set(e, Holders{Point{1, 2}, Mood::Cross, std::bitset<70>{5}.set(69), 1500ms});
    auto& sequences = scene.get<Sequences>(e);
    sequences = {{{3, 4}}, {"one", "two"}, {7, 8}, {true, false}, u"hi", {}, {}, {10, "ten", {}, plain}};
    sequences.moods.push(Mood::Cross);
    sequences.undo.push(-11);
    scene.set(e, Tables{{{"home", {{12, 13}}}, {"away", {}}},
                        {{Mood::Calm, 15}, {Mood::Calm, 14}},
                        {16, 17},
                        {{18, {"b", "a"}}, {9, {}}},
                        {20, -3, 100, -20, 20}});
    scene.get<Trader>(e).name = "Ann";
    scene.get<Trader>(e).trade(22);
    scene.get<Trader>(e).push_back(Mood::Cross);
    scene.set(e, Packet{'p', 23, {24, 25}, {26, 27}});
    scene.set(e, Sprite{&textures[2], Layer{"front"}, {Symbol{"glow"}}, Symbol{"round"}, {'h', 28}, {}});
    scene.get<Sprite>(e).boards[Symbol{"chess"}][1].y = 33;
    auto& calendar = scene.get<Calendar>();
    calendar.started += 29s;
    calendar.played = 0.25s;
    calendar.day = 2030y / 1 / 31;
    calendar.market = std::chrono::Friday;
    calendar.alarms.push(2);
    calendar.alarms.push(3);
    calendar.words.branches['a'].leaf = 32;

    CHECK(
        round_trip(scene, "Holders") ==
        R"({"aim": {"x": 1, "y": 2}, "order": {"Mood": "Cross"}, "flags": [5, 0, 0, 0, 0, 0, 0, 0, 32], "wait": 1500})");
    CHECK(round_trip(scene, "Sequences") ==
          R"({"path": [{"x": 3, "y": 4}], "notes": ["one", "two"], "steps": [7, 8], "doors": [true, false], )"
          R"("title": [104, 105], "moods": ["Cross"], "undo": [-11], "mixed": [10, "ten", [], "e1"]})");
    CHECK(round_trip(scene, "Tables") ==
          R"({"routes": {"away": [], "home": [{"x": 12, "y": 13}]}, "scores": [["Calm", 15], ["Calm", 14]], )"
          R"("ranks": [17, 16], "tags": [[9, []], [18, ["a", "b"]]], "rolls": [-20, -3, 20, 20, 100]})");
    CHECK(round_trip(scene, "Packet") ==
          R"({"kind": 112, "time": 23, "at": {"x": 24, "y": 25}, "ids": [26, 27]})");
    CHECK(round_trip(scene, "Calendar") ==
          R"({"started": 29000000, "played": 0.25, "day": [2030, 1, 31], "market": 5, "alarms": [3, 2], )"
          R"("words": {"branches": [[97, {"branches": [], "leaf": 32}]], "leaf": null}})");
}

TEST_CASE("floats are short, and read back exactly") {
    using limits = std::numeric_limits<float>;
    CHECK(form_of_value(Local{0.1F, -0.0F}) == R"({"x": 0.1, "y": -0.0})");
    CHECK(form_of_value(Local{(limits::max)(), limits::denorm_min()}) ==
          R"({"x": 3.4028235e+38, "y": 1e-45})");
    CHECK(form_of_value(Local{7.038531e-26F, limits::infinity()}) ==
          R"({"x": 7.038531e-26, "y": "Infinity"})");
    CHECK(form_of_value(Local{limits::quiet_NaN(), -limits::infinity()}) ==
          R"({"x": "NaN", "y": "-Infinity"})");
    CHECK(std::bit_cast<std::uint32_t>(value_from<Local>(R"("Local": {"x": -0})").x) == 0x80000000U);

    std::mt19937_64 random{1};
    army_scene scene;
    while (scene.size() != scene.capacity()) {
        scene.create(std::bit_cast<Local>(random()), Numbers{std::bit_cast<double>(random())});
    }
    round_trip(scene, "Local");
}

TEST_CASE("integers keep every bit, however they are spelt") {
    CHECK(form_of_value(
              Numbers{5e-324, INT64_MIN, UINT64_MAX, true, static_cast<Loose>(2), 7, "abc", {-1, 3}}) ==
          R"({"wide": 5e-324, "low": -9223372036854775808, "high": 18446744073709551615, "flag": true, )"
          R"("loose": 2, "rank": 7, "code": "abc", "pair": [-1, 3]})");
    const auto read = value_from<Numbers>(
        R"("Numbers": {"low": -9007199254740993.0, "high": 1.5e19, "rank": -0, "pair": [50e-1]})");
    CHECK((read.low == -9007199254740993 && read.high == 15000000000000000000U && read.rank == 0));
    CHECK((read.pair[0] == 5 && read.pair[1] == 2));
}

TEST_CASE("text stays text, and what is not text is bytes") {
    const auto text_form = [](const std::string& text) {
        Notes notes;
        notes.text = text;
        const std::string form = form_of_value(notes);
        return form.substr(9, form.find(", \"friend_of") - 9);
    };
    for (const std::string text : {"NaN", "null", "1e5", "e0", "// /* */", "\xc3\xa9\xf0\x9f\x99\x82"}) {
        CHECK(text_form(text) == '"' + text + '"');
    }
    CHECK(text_form({"\"\\\n\x1f\0", 5}) == R"("\"\\\n\u001f\u0000")");
    CHECK(text_form("\xe9") == "[233]");
    CHECK(text_form("\xc0\x80") == "[192, 128]");
    CHECK(text_form("\xed\xa0\x80") == "[237, 160, 128]");
    CHECK(text_form("\xf4\x90\x80\x80") == "[244, 144, 128, 128]");

    Numbers numbers;
    std::memcpy(numbers.code, "a\0b", 4);
    CHECK_THAT(form_of_value(numbers), ContainsSubstring(R"("code": [97, 0, 98, 0])"));
    Notes notes;
    notes.counts = {{"\xff", 1}, {"a", 2}};
    CHECK_THAT(form_of_value(notes), ContainsSubstring(R"("counts": [["a", 2], [[255], 1]])"));
}

TEST_CASE("an optional that holds null is not an empty one") {
    Notes notes;
    CHECK_THAT(form_of_value(notes), ContainsSubstring(R"("friend_of": null, "maybe": null)"));
    notes.friend_of = recs::null;
    notes.maybe.emplace();
    CHECK_THAT(form_of_value(notes), ContainsSubstring(R"("friend_of": [null], "maybe": [null])"));
    notes.friend_of = recs::detail::make_entity(0, 0);
    notes.maybe->emplace(1, 5);
    CHECK_THAT(form_of_value(notes), ContainsSubstring(R"("friend_of": "e0", "maybe": [[5]])"));
}

TEST_CASE("an alternative whose name is not unique goes by its place") {
    Notes notes;
    notes.choice.emplace<2>(Halves{1, 2});
    CHECK_THAT(form_of_value(notes), ContainsSubstring(R"("choice": {"2": {"low": 1, "high": 2}})"));
    CHECK(std::get<Mode>(value_from<Notes>(R"("Notes": {"choice": {"3": "Hard"}})").choice) == Mode::Hard);
}

TEST_CASE("dead handles are null, and become one in a set") {
    army_scene scene, copy;
    Notes notes;
    notes.seen = {scene.create<>(), scene.create<>(), scene.create<>()};
    const recs::entity holder = scene.create(notes);
    scene.destroy(*notes.seen.begin());
    scene.destroy(*notes.seen.rbegin());
    CHECK_THAT(json_of(scene), ContainsSubstring(R"("seen": [null, "e1", null])"));
    scene.get<Rules>().leader = holder;
    const recs::io_result result = read_text(copy, json_of(scene));
    REQUIRE(result);
    CHECK(copy.get<Notes>(copy.get<Rules>().leader).seen == std::set{recs::null, result.entity("e1")});
}

TEST_CASE("a union goes by the first member that has all its bits") {
    const auto loot_form = [](std::uint32_t first, std::uint32_t second) {
        Loot loot;
        std::memcpy(&loot.weight, &first, 4);
        std::memcpy(&loot.real, &second, 4);
        loot.gappy.id = 300;
        const std::string form = form_of_value(loot);
        CHECK(form.ends_with(R"(, "gappy": {"kind": 0, "id": 300}})"));
        return form.substr(1, form.find(", \"gappy") - 1);
    };
    CHECK(loot_form(1, 1) == R"("mode": "Hard", "truth": true)");
    CHECK(loot_form(0x40000000, 0x40000000) == R"("weight": 2, "real": 2)");
    CHECK(loot_form(0x00050005, 0x7fc00001) ==
          R"("halves": {"low": 5, "high": 5}, "real:bytes": [1, 0, 192, 127])");

    std::mt19937 random{2};
    for (int i = 0; i != 50; ++i) {
        const auto first = static_cast<std::uint32_t>(random() >> i % 32);
        loot_form(first, static_cast<std::uint32_t>(random() >> i / 2));
    }
}

TEST_CASE("a component that is left at its defaults is the same as a created one") {
    army_scene created, read;
    created.create<Loot, Numbers, Notes>();
    REQUIRE(read_text(read, file_with(R"("Loot": {}, "Numbers": {}, "Notes": {})")));
    CHECK(differences_of(created, read).empty());
}

TEST_CASE("a component need not be copyable") {
    CHECK(form_of_value(Owner{std::make_unique<int>(4)}) == R"({"value": 4})");
}

TEST_CASE("a value that would not read back is refused, and nothing is written") {
    army_scene scene;
    const int seven = 7;
    std::memcpy(&scene.get<Numbers>(scene.create<Numbers>()).loose, &seven, sizeof seven);
    CHECK(json_of(scene) == "Numbers of entity 0 holds a value that is out of its enum's range; give the "
                            "enum an underlying type");
    nlohmann::json value = 1;
    CHECK(!recs::write_json(scene, value));
    CHECK(value.get<int>() == 1);
}
