// Goes through the words in which a component is present. Unlike for_each_nonzero_word(), it is compiled once
// and not for each type that uses it.
#pragma once

#include <cstddef>

#include "recs/detail/storage/presence.h"

namespace recs::detail {

class present_words {
public:
    present_words(scene_tables tables, component_id c) : tables_{tables}, levels_{presence(tables, c)} {}

    // Goes to the first or the next. False at the end.
    RECS_INLINE bool next() {
        words_left_ &= words_left_ - 1;
        return words_left_ != 0 || next_chunk();
    }

    [[nodiscard]] RECS_INLINE std::size_t number() const { return chunk_ * word_bits + lowest(words_left_); }
    [[nodiscard]] RECS_INLINE word bits() const { return levels_.words[number()]; }

private:
    RECS_NOINLINE bool next_chunk() {
        while (words_left_ == 0) {
            if (chunks_left_ != 0) {
                chunk_ = (next_region_ - 1) * word_bits + lowest(chunks_left_);
                chunks_left_ &= chunks_left_ - 1;
                words_left_ = levels_.chunks[chunk_];
            } else if (next_region_ < end_of_held_regions(tables_)) {
                chunks_left_ = levels_.regions[next_region_++];
            } else {
                return false;
            }
        }
        return true;
    }

    scene_tables tables_;
    bit_levels<const word> levels_;
    std::size_t next_region_ = 0;
    std::size_t chunk_ = 0;
    word chunks_left_ = 0;  // In its region, after `chunk_`.
    word words_left_ = 0;   // In `chunk_`, from the current one on.
};

}  // namespace recs::detail
