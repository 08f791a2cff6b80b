#include "fingerprint/sha1.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <fmt/core.h>

namespace recs::gen::fingerprint {
namespace {

// The steps and the numbers are those of the SHA-1 standard.
constexpr std::size_t block_size = 64;
using state = std::array<std::uint32_t, 5>;

std::uint32_t round_value(std::size_t round, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    switch (round / 20) {
    case 0:
        return ((b & c) | (~b & d)) + 0x5a827999U;
    case 1:
        return (b ^ c ^ d) + 0x6ed9eba1U;
    case 2:
        return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdcU;
    default:
        return (b ^ c ^ d) + 0xca62c1d6U;
    }
}

void absorb(state& hash, std::string_view block) {
    std::array<std::uint32_t, 80> words{};
    for (std::size_t i = 0; i < block_size; ++i) {
        words[i / 4] = words[i / 4] << 8 | static_cast<unsigned char>(block[i]);
    }
    for (std::size_t i = 16; i < words.size(); ++i) {
        words[i] = std::rotl(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
    }

    state mixed = hash;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto [a, b, c, d, e] = mixed;
        mixed = {std::rotl(a, 5) + round_value(i, b, c, d) + e + words[i], a, std::rotl(b, 30), c, d};
    }
    for (std::size_t i = 0; i < hash.size(); ++i) {
        hash[i] += mixed[i];
    }
}

}  // namespace

std::string sha1(std::string_view text) {
    std::string padded(text);
    padded += '\x80';
    while (padded.size() % block_size != block_size - 8) {
        padded += '\0';
    }
    for (int shift = 56; shift >= 0; shift -= 8) {
        padded += static_cast<char>(std::uint64_t{text.size()} * 8 >> shift);
    }

    state hash = {0x67452301U, 0xefcdab89U, 0x98badcfeU, 0x10325476U, 0xc3d2e1f0U};
    for (std::size_t at = 0; at < padded.size(); at += block_size) {
        absorb(hash, std::string_view(padded).substr(at, block_size));
    }

    std::string hex;
    for (const std::uint32_t word : hash) {
        hex += fmt::format("{:08x}", word);
    }
    return hex;
}

std::string short_digest(std::string_view text) {
    constexpr std::size_t digits = 12;
    return sha1(text).substr(0, digits);
}

}  // namespace recs::gen::fingerprint
