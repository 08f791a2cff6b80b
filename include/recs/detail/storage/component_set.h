// A set of one schema's components.
#pragma once

#include <cstddef>

#include "recs/detail/base/bits.h"
#include "recs/detail/storage/component_row.h"

namespace recs::detail {

template <component_id Components>
struct component_set {
    static constexpr std::size_t size_in_words = words_for(Components);

    word words[Components == 0 ? 1 : size_in_words] = {};

    RECS_INLINE constexpr void insert(component_id c) { words[c / word_bits] |= bit_of(c); }
    RECS_INLINE constexpr void erase(component_id c) { words[c / word_bits] &= ~bit_of(c); }
    [[nodiscard]] RECS_INLINE constexpr bool contains(component_id c) const {
        return (words[c / word_bits] & bit_of(c)) != 0;
    }
};

}  // namespace recs::detail
