// EnTT for every benchmark. Its default identifier stops one short of 2^20 entities. Moving four bits
// from the version keeps it 32 bits wide, which is quicker than its 64-bit one.
#pragma once

#include <cstdint>

#include <entt/entity/entity.hpp>

namespace bench {

struct identifier_bits {
    using value_type = entt::entity;
    using entity_type = std::uint32_t;
    using version_type = std::uint16_t;
    static constexpr entity_type entity_mask = 0xFFFFFF;
    static constexpr entity_type version_mask = 0xFF;
};

}  // namespace bench

template <>
struct entt::entt_traits<entt::entity> : entt::basic_entt_traits<bench::identifier_bits> {
    static constexpr std::size_t page_size = ENTT_SPARSE_PAGE;
};

#include <entt/entity/registry.hpp>
