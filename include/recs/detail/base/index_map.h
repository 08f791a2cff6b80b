#pragma once

#include <cstddef>
#include <cstring>

#include "recs/detail/base/arena.h"
#include "recs/entity.h"

namespace recs::detail {

// From an entity's index to a number. It is an array, with memory only for the pages that are written.
class index_map {
public:
    // no_index for one that was never set.
    [[nodiscard]] index find(index i) const {
        const std::size_t page = i / page_size;
        return page < pages_.size() && pages_[page] != nullptr ? pages_[page][i % page_size] : no_index;
    }

    index& operator[](index i) {
        const std::size_t page = i / page_size;
        if (page >= pages_.size()) {
            pages_.add_many(memory_, page + 1 - pages_.size());
        }
        if (pages_[page] == nullptr) {
            static_assert(no_index == ~index{0});
            void* const added = memory_.allocate(page_size, sizeof(index));
            pages_[page] = static_cast<index*>(std::memset(added, 0xff, page_size * sizeof(index)));
        }
        return pages_[page][i % page_size];
    }

private:
    static constexpr std::size_t page_size = 4096;

    arena memory_;
    arena_list<index*> pages_;
};

}  // namespace recs::detail
