#pragma once

#include <cstddef>
#include <vector>

#include "recs/entity.h"

namespace recs::detail {

// From an entity's index to a number. It is an array, with memory only for the pages that are written.
class index_map {
public:
    // no_index for one that was never set.
    [[nodiscard]] index find(index i) const {
        const std::size_t page = i / page_size;
        return page < pages_.size() && !pages_[page].empty() ? pages_[page][i % page_size] : no_index;
    }

    index& operator[](index i) {
        const std::size_t page = i / page_size;
        if (page >= pages_.size()) {
            pages_.resize(page + 1);
        }
        if (pages_[page].empty()) {
            pages_[page].assign(page_size, no_index);
        }
        return pages_[page][i % page_size];
    }

private:
    static constexpr std::size_t page_size = 4096;

    std::vector<std::vector<index>> pages_;
};

}  // namespace recs::detail
