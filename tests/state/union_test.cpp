// Unions, and enum values with several names, load as they were or are refused by name.
#include <cstdint>
#include <cstring>
#include <random>
#include <string>

#include "odd_unions.recs.h"
#include "recs/snapshot.h"
#include "save_bytes.h"
#include "support/catch.h"
#include "union_scene.h"

namespace {

using scene = recs::scene<overlaid::Schema>;

// What version 0.1.0 gave for scene_with_unions() without `Ground`, the one union that it did not cover.
constexpr std::uint64_t released_checksum = 0x03c3883babdf57ceU;

std::string sample(std::uint32_t version) {
    return bytes_of_file(std::string(RECS_SOURCE_DIR "/tests/state/") +
                         (version == 1 ? "version1_unions.save" : "version2.save"));
}

// Of a save that holds one value of C.
template <class Schema, class C>
std::string message_for(const C& value = {}) {
    scene source;
    source.create(value);
    recs::scene<Schema> target;
    const recs::io_result result = load_from(saved(source), target);
    CHECK(target.size() == (result ? 1U : 0U));
    return result.message();
}

// The sample of format 1, in which the other components have names that no schema knows.
std::string version1_with_only(const std::string& kept) {
    std::string payload = payload_of(sample(1));
    for (const std::string name : {"Loot", "Packed", "Ground", "Held"}) {
        if (name != kept) {
            payload.at(payload.find(name)) = '_';
        }
    }
    return framed(payload, 1);
}

}  // namespace

TEST_CASE("the samples with unions load") {
    scene loaded;
    CHECK(load_from(sample(GENERATE(1U, 2U)), loaded).message().empty());
    CHECK(recs::checksum(loaded) == recs::checksum(scene_with_unions()));
    CHECK((saved(loaded) == saved(scene_with_unions())));
}

TEST_CASE("a checksum that covered its unions is as it was released") {
    scene covered = scene_with_unions();
    covered.reset<overlaid::Ground>(union_holder);
    CHECK(recs::checksum(covered) == released_checksum);
}

TEST_CASE("every bit that a member of a union has is saved and checksummed, and no other") {
    scene source;
    auto* const bytes =
        reinterpret_cast<unsigned char*>(&source.get<overlaid::Ground>(source.create<overlaid::Ground>()));
    const std::uint64_t blank = recs::checksum(source);
    for (std::size_t bit = 0; bit < 8 * sizeof(overlaid::Cell); ++bit) {
        CAPTURE(bit);
        bytes[bit / 8] = static_cast<unsigned char>(1U << bit % 8);
        scene loaded;
        REQUIRE(load_from(saved(source), loaded));
        const void* const got = &loaded.get<overlaid::Ground>(0);
        CHECK(std::memcmp(got, bytes, sizeof(overlaid::Cell)) == 0);
        CHECK(recs::checksum(source) != blank);
        bytes[bit / 8] = 0;
    }

    // This one has no member in bytes 1 to 3, and `Bits` has only seven bits.
    recs::scene<reduced::Schema> padded;
    auto* const cell =
        reinterpret_cast<unsigned char*>(&padded.get<reduced::Ground>(padded.create<reduced::Ground>()));
    const std::uint64_t sum = recs::checksum(padded);
    const std::string file = saved(padded);
    cell[1] = cell[2] = cell[3] = 0xff;
    CHECK(recs::checksum(padded) == sum);
    CHECK((saved(padded) == file));
}

TEST_CASE("unions with anonymous, packed and SIMD members are kept whole") {
    recs::scene<odd::Schema> source;
    odd::Mixture& mixture = source.get<odd::Mixture>(source.create<odd::Mixture>());
    mixture.derived.lanes = odd::Lanes{1, 2, 3, 4};
    mixture.derived.after = 5;
    mixture.message = {6, 0x7788'99aa};
    mixture.low = -3;
    mixture.high = -8;
    mixture.four[3] = 9;
    mixture.same = -10;
    recs::scene<odd::Schema> loaded;
    REQUIRE(load_from(saved(source), loaded));
    const odd::Mixture& got = loaded.get<odd::Mixture>(0);
    CHECK((got.derived.lanes[3] == 4 && got.derived.after == 5 && got.message.id == 0x7788'99aa));
    CHECK((got.low == -3 && got.high == -8 && got.four[3] == 9 && got.same == -10));
    CHECK(recs::checksum(loaded) == 0xa8746586d3a423abU);  // As version 0.1.0 gave.
}

TEST_CASE("a union of types that have SIMD members is kept whole") {
    recs::scene<viewed::Schema> source;
    source.get<viewed::Collider>(source.create<viewed::Collider>()).box.high.lanes = odd::Lanes{1, 2, 3, 4};
    recs::scene<viewed::Schema> loaded;
    REQUIRE(load_from(saved(source), loaded));
    CHECK(loaded.get<viewed::Collider>(0).box.high.numbers[3] == 4);
}

TEST_CASE("a vector loads whether or not it has other views of its numbers") {
    recs::scene<viewed::Schema> with;
    viewed::Place& place = with.get<viewed::Place>(with.create<viewed::Place>());
    place.all[0] = 1;
    place.g = 2;
    place.z = 3;
    recs::scene<unviewed::Schema> without;
    CHECK(load_from(saved(with), without).message() == "dropped: Place.z, Collider");
    CHECK((without.get<unviewed::Place>(0).x == 1 && without.get<unviewed::Place>(0).y == 2));
}

TEST_CASE("a change to a value's later names is refused") {
    recs::scene<viewed::Schema> source;
    recs::scene<unviewed::Schema> target;
    SECTION("in a union of one type") {
        source.create<viewed::Reward>();
        CHECK_THAT(load_from(saved(source), target).message(),
                   ContainsSubstring("cannot load 'Reward.gold'"));
    }
    SECTION("in an enum") {
        source.create(viewed::Held{viewed::Item::Sword});
        CHECK_THAT(load_from(saved(source), target).message(),
                   ContainsSubstring("both 'FirstWeapon' and 'Sword'"));
    }
}

TEST_CASE("a union's private member is kept whole") {
    recs::scene<sealed::Schema> source;
    source.get<sealed::Safe>(source.create<sealed::Safe>()).contents.seal(0x1122'3344'5566'7788);
    recs::scene<sealed::Schema> loaded;
    REQUIRE(load_from(saved(source), loaded));
    CHECK(loaded.get<sealed::Safe>(0).contents.open() == 0x1122'3344'5566'7788);
}

TEST_CASE("integers that a union's first member sees as NaNs have different checksums") {
    scene source;
    overlaid::Number& number = source.get<overlaid::Table>().numbers.emplace_back();
    number.bits = 0xffff'ffff;
    const std::uint64_t sum = recs::checksum(source);
    number.bits = 0xffff'fffe;
    CHECK(recs::checksum(source) != sum);
}

TEST_CASE("reordering, renaming and adding members of a union loses nothing") {
    using namespace reordered;
    recs::scene<Schema> loaded;
    REQUIRE(load_from(sample(GENERATE(1U, 2U)), loaded).message().empty());
    CHECK((loaded.get<Loot>(union_holder).is_gold && loaded.get<Loot>(union_holder).gold == 1));
    const Packed& packed = loaded.get<Packed>(union_holder);
    CHECK((packed.halves.low == -2 && packed.halves.high == 3 && packed.target == union_holder));
    CHECK((packed.numbers[0].single == 1.5f && packed.numbers[1].bits == 77));
    const overlaid::Small& small = loaded.get<Ground>(union_holder).cell.small;
    CHECK((small.kind == 9 && small.id == 123'456));
    CHECK(loaded.get<Place>(union_holder).at.s == 2.5f);
    CHECK(loaded.get<Table>().numbers.at(1).single == 8);
}

TEST_CASE("a union with a changed member is refused by name") {
    using namespace overlaid;
    const std::string cause = "': it was saved in a union, and has changed since";
    CHECK(message_for<changed::Schema, Loot>() == "cannot load 'Loot.item" + cause);
    CHECK(message_for<changed::Schema, Packed>() == "cannot load 'Packed.halves" + cause);
    CHECK(message_for<changed::Schema, Ground>() == "cannot load 'Ground.cell.bits" + cause);
    CHECK(message_for<reduced::Schema, Ground>() ==
          "cannot load 'Ground.cell.vector': it was saved in a union that no longer has it");
    CHECK(message_for<reduced::Schema, Loot>() ==
          "cannot load 'Loot.item': it was saved as a union of different types and is now a number");
    CHECK(message_for<reduced::Schema, Packed>().starts_with(
        "dropped: Packed.halves, Packed.whole, Packed.target, Packed.raw, "));
}

TEST_CASE("a union that format 1 saved by its first member is refused once that has changed") {
    recs::scene<changed::Schema> target;
    const std::string cause = "': it lies in a union, and is not laid out as it was saved";
    CHECK(load_from(version1_with_only("Loot"), target).message() == "cannot load 'Loot.item" + cause);
    CHECK(load_from(version1_with_only("Packed"), target).message() == "cannot load 'Packed.halves" + cause);
}

TEST_CASE("a field that has become a member of a union keeps its value") {
    recs::scene<reduced::Schema> source;
    const recs::entity holder = source.create(reduced::Loot{-12});
    scene loaded;
    REQUIRE(load_from(saved(source), loaded));
    CHECK(loaded.get<overlaid::Loot>(holder).gold == -12);
}

TEST_CASE("an enum value is refused when its names no longer agree") {
    using namespace overlaid;
    const std::string refusal =
        "cannot load 'Held.item': the saved value 0 was both 'FirstWeapon' and 'Sword', which now differ";
    CHECK(message_for<changed::Schema>(Held{Item::Sword}) == refusal);
    CHECK(message_for<reordered::Schema>(Held{Item::Sword}).empty());

    recs::scene<changed::Schema> target;
    std::string payload = payload_of(version1_with_only("Held"));
    REQUIRE(load_from(framed(payload, 1), target));
    CHECK(target.get<changed::Held>(union_holder).item == changed::Item::Axe);
    // The first value follows the last enumerator's, a word's number and its mask.
    payload.at(payload.find("Axe", payload.find("Held")) + 3 + 8 + 4 + 8) = 0;
    CHECK(load_from(framed(payload, 1), target).message() == refusal);
}

TEST_CASE("damage to a save with unions is refused cleanly, or loads what can be saved again") {
    const std::uint32_t version = GENERATE(1U, 2U);
    const std::string payload = payload_of(sample(version));
    std::mt19937 random(version);
    recs::scene<reordered::Schema> target;
    recs::scene<reordered::Schema> copy;
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        CAPTURE(version, round);
        std::string damaged = payload;
        const std::size_t place = random() % damaged.size();
        damaged[place] = static_cast<char>(random() % (round % 2 == 0 ? 16 : 256));
        const std::uint64_t untouched = recs::checksum(target);
        if (load_from(framed(damaged, version), target)) {
            REQUIRE(load_from(saved(target), copy));
            REQUIRE(recs::checksum(copy) == recs::checksum(target));
        } else {
            REQUIRE(recs::checksum(target) == untouched);
            ++refused;
        }
    }
    CHECK((refused > 50 && refused < 290));
}
