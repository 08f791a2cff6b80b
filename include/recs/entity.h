// The ways to name an entity: its index, its handle, and its rank among a system's matches.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <compare>
#include <cstddef>
#include <cstdint>
#include <typeindex>  // The lightest header that declares std::hash.

#include "recs/detail/base/linkage.h"

namespace recs {

using index = std::uint32_t;

struct entity {
    // Internal: public only so that components which hold a handle stay plain data. The high half
    // is the index plus one, so null is all zero bytes and its index fails every range check.
    std::uint64_t packed = 0;

    [[nodiscard]] constexpr recs::index index() const { return static_cast<recs::index>(packed >> 32U) - 1U; }
    [[nodiscard]] constexpr std::uint32_t generation() const { return static_cast<std::uint32_t>(packed); }
    [[nodiscard]] constexpr std::uint64_t bits() const { return packed; }
    [[nodiscard]] static constexpr entity from_bits(std::uint64_t bits) {
        return entity{from_bits_tag{}, bits};
    }

    constexpr entity() = default;

    friend constexpr auto operator<=>(const entity&, const entity&) = default;

private:
    struct from_bits_tag {};
    constexpr entity(from_bits_tag, std::uint64_t bits) : packed{bits} {}
};

RECS_PER_LIBRARY inline constexpr entity null{};

// As a system's parameter: how many matches came before this one in the pass.
struct cursor {
    index value = 0;
    constexpr operator index() const { return value; }
};

// As a system's parameter: how many entities matched when the pass began.
struct count {
    index value = 0;
    constexpr operator index() const { return value; }
};

namespace detail {

RECS_PER_LIBRARY inline constexpr index no_index = ~index{0};

constexpr entity make_entity(index i, std::uint32_t generation) {
    return entity::from_bits((std::uint64_t{i} + 1) << 32U | generation);
}

// The finaliser of SplitMix64: every input bit reaches every output bit.
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

}  // namespace detail
}  // namespace recs

template <>
struct std::hash<recs::entity> {
    std::size_t operator()(recs::entity e) const noexcept {
        return static_cast<std::size_t>(recs::detail::mix(e.bits()));
    }
};

#include "recs/detail/base/macros_end.h"
