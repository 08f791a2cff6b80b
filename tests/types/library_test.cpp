// Saves, checksums, snapshots and reflection for standard types, private members, packed structs and codecs.
#include <functional>
#include <random>
#include <string>

#include "library.recs.h"
#include "recs/reflect.h"
#include "recs/snapshot.h"
#include "state/allocations.h"
#include "state/save_bytes.h"
#include "support/catch.h"

using namespace library;
using namespace std::chrono_literals;

namespace {

template <class T>
std::string text_of(const T& value) {
    if constexpr (recs::has_parts<T>) {
        std::string text = "{";
        recs::for_each_part(value, [&](std::string_view name, const auto& part) {
            text.append(text.size() == 1 ? "" : " ").append(name).append("=").append(text_of(part));
        });
        return text + '}';
    } else if constexpr (std::is_enum_v<T>) {
        return std::string{recs::enumerator_name(value)};
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::to_string(static_cast<int>(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
        return value;
    } else {
        return "?";
    }
}

struct Stocked {
    recs::scene<Schema> scene;
    recs::entity e = scene.create<Holders, Sequences, Tables, Trader, Packet, Sprite>();
    recs::entity plain = scene.create<Holders, Sequences, Tables, Trader, Packet, Sprite>();

    Stocked() {
        scene.set(e, Holders{Point{1, 2}, Mood::Cross, std::bitset<70>{5}.set(69), 1500ms});
        auto& sequences = scene.get<Sequences>(e);
        sequences = {{{3, 4}, {5, 6}},      {"one", "two"}, {7, 8, 9}, {true, false, true}, u"wide", {}, {},
                     {10, "ten", {}, plain}};
        sequences.moods.push(Mood::Cross);
        sequences.undo.push(-11);
        scene.set(e, Tables{{{"home", {{12, 13}}}, {"away", {}}},
                            {{Mood::Calm, 15}, {Mood::Calm, 14}},
                            {16, 17},
                            {{18, {"a", "b"}}, {19, {}}},
                            {20, 20, 21}});
        auto& trader = scene.get<Trader>(e);
        trader.name = "Ann";
        trader.trade(22);
        trader.push_back(Mood::Cross);
        scene.set(e, Packet{'p', 23, {24, 25}, {26, 27}});
        scene.set(e, Sprite{&textures[2], Layer{"front"}, {Symbol{"glow"}}, Symbol{"round"}, {'h', 28}, {}});
        scene.get<Sprite>(e).boards[Symbol{"chess"}][1].y = 33;
        auto& calendar = scene.get<Calendar>();
        calendar.started += 29s;
        calendar.played = 0.25s;
        calendar.day = 2030y / 1 / 31;
        calendar.market = std::chrono::Friday;
        for (const int alarm : {2, 3, 1}) {
            calendar.alarms.push(alarm);
        }
        calendar.words.branches['a'].branches['b'].leaf = 32;
    }

    void check_same_as(recs::scene<Schema>& other) {
        CHECK(recs::checksum(other) == recs::checksum(scene));
        for (const recs::entity each : {e, plain}) {
            CHECK(other.get<Holders>(each) == scene.get<Holders>(each));
            CHECK(other.get<Sequences>(each) == scene.get<Sequences>(each));
            CHECK(other.get<Tables>(each) == scene.get<Tables>(each));
            CHECK((other.get<Trader>(each) == scene.get<Trader>(each)));
            CHECK(text_of(other.get<Packet>(each)) == text_of(scene.get<Packet>(each)));
        }
        const Sprite& sprite = other.get<Sprite>(e);
        CHECK((sprite.texture == &textures[2] && sprite.layer.text() == "front" &&
               sprite.mask == Symbol{"round"}));
        CHECK((sprite.effects == std::vector{Symbol{"glow"}} && sprite.header.length == 28));
        CHECK(sprite.boards.at(Symbol{"chess"})[1].y == 33);
        auto& calendar = other.get<Calendar>();
        CHECK((calendar.started.time_since_epoch() == 29s && calendar.played == 0.25s));
        CHECK((calendar.day == 2030y / 1 / 31 && calendar.market == std::chrono::Friday));
        CHECK((calendar.alarms.size() == 3 && calendar.alarms.top() == 3));
        CHECK(calendar.words.branches.at('a').branches.at('b').leaf == 32);
    }
};

}  // namespace

TEST_CASE_METHOD(Stocked, "every kind of type survives a save") {
    recs::scene<Schema> loaded;
    REQUIRE(load_from(saved(scene), loaded).message().empty());
    check_same_as(loaded);
}

TEST_CASE_METHOD(Stocked, "the sample of these types loads, and has the same checksum everywhere") {
    recs::scene<Schema> loaded;
    REQUIRE(load_from(bytes_of_file(RECS_SOURCE_DIR "/tests/types/library.save"), loaded));
    check_same_as(loaded);
    CHECK(recs::checksum(loaded) == 0x5cc36502783a76f2U);
}

TEST_CASE_METHOD(Stocked, "every kind of type survives a snapshot") {
    recs::snapshot<Schema> copy;
    copy.capture(scene);
    recs::scene<Schema> restored;
    copy.restore(restored);
    check_same_as(restored);
}

TEST_CASE_METHOD(Stocked, "a checksum notices a change in any of them") {
    const std::function<void()> changes[] = {
        [&] { scene.get<Holders>(e).aim.reset(); },
        [&] { scene.get<Holders>(e).order = std::int32_t{1}; },
        [&] { scene.get<Holders>(e).flags.flip(68); },
        [&] { ++scene.get<Holders>(e).wait; },
        [&] { scene.get<Sequences>(e).steps.reverse(); },
        [&] { std::get<1>(scene.get<Sequences>(e).mixed) += '!'; },
        [&] { scene.get<Sequences>(e).moods.pop(); },
        [&] { std::swap(scene.get<Tables>(e).tags[18], scene.get<Tables>(e).tags[19]); },
        [&] { scene.get<Tables>(e).rolls = {20, 21, 21}; },
        [&] { scene.get<Trader>(e).trade(0); },
        [&] { scene.get<Trader>(e).clear(); },
        [&] { scene.get<Sprite>(e).texture = &textures[1]; },
        [&] { scene.get<Sprite>(e).header.length = 0; },
        [&] { scene.get<Calendar>().day = 2030y / 3 / 31; }};
    std::set<std::uint64_t> sums{recs::checksum(scene)};
    for (const auto& change : changes) {
        change();
        CHECK(sums.insert(recs::checksum(scene)).second);
    }
}

TEST_CASE_METHOD(Stocked, "equal unordered containers have equal checksums") {
    auto& rolls = scene.get<Tables>(e).rolls;
    for (int i = 0; i < 100; ++i) {
        rolls.insert(i * 37 % 50);
    }
    const std::uint64_t sum = recs::checksum(scene);
    const std::vector<int> order(rolls.begin(), rolls.end());
    const std::multiset<int> sorted(order.begin(), order.end());
    rolls.clear();
    rolls.rehash(1000);
    rolls.insert(sorted.begin(), sorted.end());
    REQUIRE(std::vector<int>(rolls.begin(), rolls.end()) != order);
    CHECK(recs::checksum(scene) == sum);
}

TEST_CASE("a loaded or restored random engine gives the same next numbers") {
    using gambling::Engines;
    const auto next_numbers = [](Engines& engines) {
        std::vector<std::uint64_t> numbers;
        recs::for_each_field(engines, [&](std::string_view, auto& engine) {
            for (int i = 0; i < 700; ++i) {
                numbers.push_back(engine());
            }
        });
        return numbers;
    };
    recs::scene<gambling::Schema> scene;
    const std::uint64_t unused = recs::checksum(scene);
    next_numbers(scene.get<Engines>());
    CHECK(recs::checksum(scene) != unused);
    const std::string bytes = saved(scene);
    recs::snapshot<gambling::Schema> before;
    before.capture(scene);
    const std::vector<std::uint64_t> expected = next_numbers(scene.get<Engines>());
    REQUIRE(load_from(bytes, scene));
    CHECK(next_numbers(scene.get<Engines>()) == expected);
    before.restore(scene);
    CHECK(next_numbers(scene.get<Engines>()) == expected);
}

TEST_CASE("an engine never takes a state that would make it index out of range") {
    const auto refuses_any_huge_number = []<class Engine>(Engine engine, std::size_t from_end) {
        std::vector<std::uint64_t> numbers = recs::detail::numbers_of(engine);
        REQUIRE(recs::detail::assign_state(engine, numbers));
        numbers[numbers.size() - from_end] = 0xffff'ffffU;
        return !recs::detail::assign_state(engine, numbers) && !recs::detail::assign_state(engine, {});
    };
    CHECK(refuses_any_huge_number(std::ranlux24_base{}, 1));
    CHECK(refuses_any_huge_number(std::ranlux24{}, 2));
    CHECK(refuses_any_huge_number(std::knuth_b{}, 1));
    CHECK(refuses_any_huge_number(std::knuth_b{}, 258));
}

TEST_CASE_METHOD(Stocked, "a forged length makes a load take no more memory than the file can back") {
    const std::string payload = payload_of(saved(scene));
    recs::scene<Schema> loaded;
    const std::size_t start = bytes_allocated();
    REQUIRE(load_from(framed(payload), loaded));
    const std::size_t honest = bytes_allocated() - start;
    std::size_t refused = 0;
    // The third byte of any length makes it 8 million, which a loader could well afford.
    for (std::size_t at = 0; at < payload.size(); ++at) {
        if (payload[at] != 0 || at < 2 || payload[at - 2] == 0) {
            continue;
        }
        std::string forged = payload;
        forged[at] = '\x80';
        const std::size_t before = bytes_allocated();
        refused += load_from(framed(forged), loaded) ? 0U : 1U;
        REQUIRE(bytes_allocated() - before < 2 * honest);
    }
    CHECK(refused > 100);
}

TEST_CASE_METHOD(Stocked, "save refuses what would not load") {
    Tree* deepest = &scene.get<Calendar>().words;
    for (int depth = 0; depth < 255; ++depth) {
        deepest = &deepest->branches['z'];
    }
    recs::scene<Schema> loaded;
    CHECK(load_from(saved(scene), loaded));
    deepest->branches['z'];
    CHECK_THROWS_WITH(saved(scene), "'Calendar' nests vectors more than 256 deep");
}

TEST_CASE("save refuses a variant that an exception has left without a value") {
    struct Unmakeable {
        operator std::list<std::int32_t>() const { throw std::bad_alloc{}; }
    };
    recs::scene<fragile::Schema> scene;
    const std::uint64_t sum = recs::checksum(scene);
    auto& value = scene.get<fragile::Choice>().value;
    CHECK_THROWS_AS(value.emplace<1>(Unmakeable{}), std::bad_alloc);
    REQUIRE(value.valueless_by_exception());
    CHECK(recs::checksum(scene) != sum);
    CHECK_THROWS_WITH(saved(scene), "'Choice' holds a variant that an exception has left without a value");
}

TEST_CASE_METHOD(Stocked, "for_each_part walks and edits them, and for_each_field stays public") {
    CHECK(text_of(scene.get<Trader>(e)) == "{name=Ann balance_=22 history_={0=22} deals_={0={first=22 "
                                           "second={balance_=1 history_={0=1}}}} vector={0=Cross}}");
    CHECK(
        text_of(scene.get<Sequences>(e)) ==
        "{path={0={x=3 y=4} 1={x=5 y=6}} notes={0=one 1=two} steps={0=7 1=8 2=9} doors={0=1 1=0 2=1} title=? "
        "moods={0=Cross} undo={0=-11} mixed={0=10 1=ten 2={} 3=?}}");
    CHECK(text_of(scene.get<Holders>(e).aim) == "{value={x=1 y=2}}");
    CHECK(text_of(scene.get<Holders>(e).order) == "{3=Cross}");
    CHECK(text_of(scene.get<Packet>(e)) == "{kind=112 time=23 at={x=24 y=25} ids={0=26 1=27}}");

    recs::for_each_part(scene.get<Holders>(e).flags, [](std::string_view, bool& bit) { bit = !bit; });
    CHECK(scene.get<Holders>(e).flags.count() == 67);
    recs::for_each_field(scene.get<Sprite>(e).header, [](std::string_view, auto& field) { ++field; });
    CHECK(text_of(scene.get<Sprite>(e).header) == "{kind=105 length=29}");

    constexpr int counted_at_compile_time = [] {
        int fields = 0;
        recs::for_each_field(Packet{}, [&](std::string_view, const auto&) { ++fields; });
        return fields;
    }();
    CHECK(counted_at_compile_time == 4);

    std::string names;
    recs::for_each_field(scene.get<Trader>(e), [&](std::string_view name, auto&) { names += name; });
    CHECK(names == "name");
}
