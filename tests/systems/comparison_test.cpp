// Comparing a whole word of values, which takes another path for each size and instruction set.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "recs/detail/persist/compare_values.h"
#include "support/catch.h"

namespace {

using recs::detail::word;

// How many single flipped bits are not found at just their own value.
template <std::size_t Size>
int misplaced_flips() {
    std::array<std::byte, 64 * Size> before{};
    for (std::size_t i = 0; i != before.size(); ++i) {
        before[i] = static_cast<std::byte>(i * 37);
    }
    auto now = before;
    CHECK(recs::detail::differing_bytes<Size>(before.data(), now.data()) == 0);
    int misplaced = 0;
    for (std::size_t i = 0; i != now.size(); ++i) {
        for (const std::byte bit : {std::byte{0x01}, std::byte{0x80}}) {
            now[i] ^= bit;
            const word found = recs::detail::differing_bytes<Size>(before.data(), now.data());
            misplaced += found == word{1} << (i / Size) ? 0 : 1;
            now[i] ^= bit;
        }
    }
    return misplaced;
}

// The slots that differ when the last of 64 floats goes from one pattern of bits to another.
word differing_floats(std::uint32_t from, std::uint32_t to) {
    std::array<std::uint32_t, 64> bits{};
    bits.back() = from;
    alignas(float) const auto before = std::bit_cast<std::array<std::byte, sizeof bits>>(bits);
    bits.back() = to;
    const auto now = std::bit_cast<std::array<float, 64>>(bits);
    return recs::detail::byte_comparer<float>::differing(before.data(), now.data(), recs::detail::all_bits);
}

}  // namespace

TEST_CASE("a change in any byte is found at its own slot, for values of each size") {
    CHECK(misplaced_flips<1>() == 0);
    CHECK(misplaced_flips<2>() == 0);
    CHECK(misplaced_flips<3>() == 0);
    CHECK(misplaced_flips<4>() == 0);
    CHECK(misplaced_flips<8>() == 0);
    CHECK(misplaced_flips<12>() == 0);
    CHECK(misplaced_flips<16>() == 0);
    CHECK(misplaced_flips<32>() == 0);
    CHECK(misplaced_flips<64>() == 0);
}

TEST_CASE("in a whole word, the lowest and highest NaNs are equal to any other, and infinity is not") {
    constexpr std::uint32_t quiet_nan = 0x7fc0'0000U;
    for (const std::uint32_t nan : {0x7f80'0001U, 0xff80'0001U, 0x7fff'ffffU, 0xffff'ffffU}) {
        CHECK(differing_floats(quiet_nan, nan) == 0);
    }
    CHECK(differing_floats(quiet_nan, 0x7f80'0000U) == word{1} << 63U);
}
