// Words with holes give what one call for each match would, by whichever path.
#include <array>
#include <cstring>
#include <vector>

#include "recs/thread_pool.h"
#include "runtime/random/dice.h"
#include "sieve.recs.h"
#include "support/catch.h"

namespace sieve {
namespace {

using scene_type = recs::scene<Schema>;

struct model_slot {
    bool present, stunned;
    Byte byte;
    Divisor divisor;
    Pair pair;
    Triple triple;

    void tick() {
        if (present) {
            grow(pair, Rules{});
            divide(pair, divisor);
            spread(triple, pair, byte);
            stunned ? shake(triple, {}) : rest(triple, {});
            settle(triple);
        }
    }

    [[nodiscard]] bool is_in(const scene_type& scene, recs::index i) const {
        return byte.value == scene.get<Byte>(i).value && divisor.value == scene.get<Divisor>(i).value &&
               std::memcmp(&pair, &scene.get<Pair>(i), sizeof pair) == 0 &&
               std::memcmp(&triple, &scene.get<Triple>(i), sizeof triple) == 0;
    }
};

template <template <std::size_t> class Blend, std::size_t Size>
void check_blend(reference::dice& roll) {
    CAPTURE(Size);
    const std::uint64_t bits = std::uint64_t{roll.bits() | 1U << 31U} << 32U | (roll.bits() & ~1U);
    std::array<std::array<std::byte, Size>, 64> values;
    for (auto& value : values) {
        for (std::byte& each : value) {
            each = static_cast<std::byte>(roll.bits());
        }
    }
    auto copies = values;
    auto expected_copies = values;
    auto expected_values = values;
    for (std::size_t i = 0; i < 64; ++i) {
        const bool matches = (bits >> i & 1U) != 0;
        expected_copies[i] = values[matches ? i : recs::detail::lowest(bits)];
        expected_values[i] = matches ? std::array<std::byte, Size>{} : values[i];
    }
    const auto bytes_of = [](auto& array) { return reinterpret_cast<std::byte*>(array.data()); };
    copies = {};
    Blend<Size>::copy_out(bytes_of(copies), bytes_of(values), bits);
    CHECK((copies == expected_copies));
    copies = {};
    Blend<Size>::copy_back(bytes_of(values), bytes_of(copies), bits);
    CHECK((values == expected_values));
}

template <std::size_t... Sizes>
void check_blends(reference::dice& roll) {
    (check_blend<recs::detail::portable_blend, Sizes>(roll), ...);
    (check_blend<recs::detail::word_blend, Sizes>(roll), ...);
}

}  // namespace

TEST_CASE("the portable blend and this processor's choose the right bytes") {
    reference::dice roll{1};
    check_blends<1, 4, 8, 12, 20, 48>(roll);
}

TEST_CASE("fused systems never see a hole's data, nor change it") {
    // Out of 64. The last has every density in turn.
    const std::uint32_t density = GENERATE(2U, 20U, 36U, 61U, 64U, 0U);
    const std::uint32_t stun_odds = GENERATE(20U, 1'000'000U);
    CAPTURE(density, stun_odds);
    reference::dice roll{density};
    scene_type scene;
    std::vector<model_slot> model(scene_type::capacity());
    for (recs::index i = 0; i < model.size(); ++i) {
        const bool present = roll.below(64) < (density != 0 ? density : i / 64 % 65);
        const model_slot& slot = model[i] = {present,
                                             roll.one_in(stun_odds),
                                             {static_cast<std::uint8_t>(i)},
                                             {present ? 1 + roll.below(9) : 0},
                                             {roll.bits(), i},
                                             {i, roll.bits(), 3}};
        scene.set(i, slot.byte);
        scene.set(i, slot.divisor);
        scene.set(i, slot.pair);
        scene.set(i, slot.triple);
        if (slot.stunned) {
            scene.set<Stunned>(i);
        }
        if (!present) {
            scene.reset<Byte, Divisor, Pair, Triple>(i);
        }
    }
    recs::thread_pool pool(2, std::chrono::nanoseconds{0});
    scene.run();
    scene.run(pool);
    for (recs::index i = 0; i < model.size(); ++i) {
        model[i].tick();
        model[i].tick();
        if (!model[i].is_in(scene, i)) {
            FAIL("slot " << i << " differs");
        }
    }
    SUCCEED();
}

TEST_CASE("the calls before one that throws keep their effect") {
    scene_type scene;
    for (recs::index i = 0; i < 64; ++i) {
        if (i % 16 != 0) {
            scene.set(i, Fuse{0, i == 40 ? 1U : 0U});
        }
    }
    CHECK_THROWS_AS(scene.run(), std::runtime_error);
    for (recs::index i = 0; i < 64; ++i) {
        REQUIRE(scene.get<Fuse>(i).burnt == (i % 16 != 0 && i < 40 ? 1 : 0));
    }
}

TEST_CASE("a system that could tell gets the original, once") {
    scene_type scene;
    for (recs::index i = 1; i < 64; ++i) {
        scene.set<Watched>(i);
    }
    scene.get<Favourite>().one = &scene.get<Watched>(9);
    scene.run();
    CHECK(scene.get<Watched>(9).found == 1);
    CHECK(scene.get<Tally>().calls == 63);
}

TEST_CASE("a sweep leaves alone the holes that one beside it is writing") {
    scene_type scene;
    for (recs::index i = 0; i < scene_type::capacity(); ++i) {
        i % 16 == 5 ? scene.set<Shared, Stunned>(i) : scene.set<Shared>(i);
    }
    recs::thread_pool pool(3, std::chrono::nanoseconds{0});
    for (int tick = 0; tick < 20; ++tick) {
        scene.run(pool);
    }
    recs::index right = 0;
    scene.view<Shared>().each([&](recs::entity e, Shared& shared) {
        right += shared.value == (e.index() % 16 == 5 ? 40 : 20) ? 1U : 0U;
    });
    CHECK(right == scene_type::capacity());
}

}  // namespace sieve
