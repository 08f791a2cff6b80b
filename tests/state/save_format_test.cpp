// What format 2 adds: sections, and numbers that take no more room than they need.
#include <cstdint>
#include <random>
#include <string>

#include "extremes.recs.h"
#include "recs/snapshot.h"
#include "save_bytes.h"
#include "support/catch.h"

namespace {

using scene = recs::scene<dense::Schema>;

std::string number(std::uint64_t value, std::size_t bytes = 8) {
    std::string text;
    for (std::size_t i = 0; i < bytes; ++i) {
        text += static_cast<char>(value >> 8 * i);
    }
    return text;
}

std::string text(const std::string& content) {
    return number(content.size()) + content;
}

struct section {
    std::string tag;
    bool required;
    std::string bytes;
};

// Written from docs/save-format.md, and not by the runtime.
std::string save_of(const std::vector<section>& sections) {
    std::string contents;
    std::string table;
    for (const section& each : sections) {
        contents += each.bytes;
        table += text(each.tag) + number(each.required ? 1 : 0, 1) + number(each.bytes.size());
    }
    return framed(contents + table + number(contents.size()));
}

// One entity, at index 65 and in generation 5, with `Stats` of one field that has this type and value.
std::vector<section> one_entity(const std::string& type, const std::string& value) {
    const std::string word_1 = "\x05" + number(2);
    const std::string end(1, '\0');
    const std::string stats = text("Stats") + text("\x0b" + number(1, 4) + text("health") + type);
    return {{"resources", true, number(0, 4)},
            {"components", true, number(1, 4) + stats + word_1 + value + end},
            {"slots", true, "\xff" + word_1 + end + "\x43" + number(2) + "\x05" + end},
            {"dropped creates", true, number(3)}};
}

}  // namespace

TEST_CASE("an integer loads from any width that another platform gave it") {
    const std::size_t width = GENERATE(1U, 2U, 4U, 8U);
    const auto sections = one_entity("\x02" + number(width, 1), number(0 - std::uint64_t{7}, width));
    scene loaded;
    REQUIRE(load_from(save_of(sections), loaded).message().empty());
    CHECK(loaded.entity_at(65) == recs::detail::make_entity(65, 5));
    CHECK(loaded.get<dense::Stats>(65).health == -7);
    CHECK(loaded.dropped_creates() == 3);
}

TEST_CASE("no section is lost in silence") {
    std::vector<section> sections = one_entity("\x02\x02", number(1, 2));
    scene loaded;
    const auto message = [&] { return load_from(save_of(sections), loaded).message(); };
    SECTION("an unknown one is dropped") {
        sections.insert(sections.begin() + 1, {"weather", false, "rain"});
        CHECK(message() == "dropped: section 'weather'");
        CHECK(loaded.size() == 1);
    }
    SECTION("unless it is required") {
        sections.push_back({"weather", true, "rain"});
        CHECK(message() == "the save needs its section 'weather', which this program does not know");
        CHECK(loaded.size() == 0);
    }
    SECTION("one is missing") {
        sections.pop_back();
        CHECK(message() == "the save is malformed: it has no section 'dropped creates'");
    }
    SECTION("one is repeated") {
        sections.push_back({"dropped creates", true, number(4)});
        CHECK(message() == "the save is malformed: it has a section twice");
    }
    SECTION("one is too long") {
        sections[0].bytes += 'x';
        CHECK(message() == "the save is malformed: a section is not as long as its table says");
    }
}

TEST_CASE("the size of a type is no limit") {
    std::vector<section> sections = one_entity("\x02\x02", number(1, 2));
    const std::string terabyte = "\x09" + number(std::uint64_t{1} << 40U) + "\x03\x01";
    sections[1].bytes =
        number(1, 4) + text("Voxels") + text("\x0b" + number(1, 4) + text("cells") + terabyte) + '\0';
    scene loaded;
    CHECK(load_from(save_of(sections), loaded).message() == "dropped: Voxels");
}

TEST_CASE("generations of every width are kept, whether few slots have one or all") {
    scene original;
    for (recs::index i = 0; i < 64 * 64; ++i) {
        original.create<dense::Stats>();
    }
    std::mt19937 random(1);
    std::uint32_t* const generations =
        recs::detail::slots{recs::detail::core_of(original).tables()}.generations();
    for (recs::index i = 0; i < 64 * 64; ++i) {
        const recs::index w = i / 64;
        generations[i] = w < 32 || i % 7 == 0 ? static_cast<std::uint32_t>(random()) >> w % 32 : 0;
    }
    original.destroy(original.entity_at(0));  // Tells the scene that it has generations.
    scene loaded;
    REQUIRE(load_from(saved(original), loaded));
    CHECK(recs::checksum(loaded) == recs::checksum(original));
    CHECK(loaded.create<dense::Stats>() == original.create<dense::Stats>());
}

TEST_CASE("a save of small integers is little larger than its data, also after play") {
    constexpr recs::index slots = 8192;
    scene played;
    const auto ratio = [&] {
        return static_cast<double>(saved(played).size()) /
               static_cast<double>(played.size() * sizeof(dense::Stats));
    };
    std::mt19937 random(1);
    for (int round = 0; round < 8; ++round) {
        while (played.size() < slots) {
            played.create<dense::Stats>();
        }
        CHECK(ratio() < (round == 0 ? 1.02 : 1.2));
        while (played.size() > slots * 3 / 4) {
            played.destroy(played.entity_at(static_cast<recs::index>(random() % slots)));
        }
    }
    CHECK(ratio() < 1.2);
}
