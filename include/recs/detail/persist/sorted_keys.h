// Finds a place by a name or by a number. It is sorted and not hashed, so no choice of keys in a file can
// make it slow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "recs/detail/base/arena.h"
#include "recs/detail/base/bits.h"
#include "recs/detail/base/sorting.h"

namespace recs::detail {

// Add the keys, sort(), and then find(). Of equal keys, the one that was added first is found.
class sorted_keys {
public:
    struct entry {
        std::uint64_t number;
        std::string_view name;
        std::size_t place;
    };

    // The name must outlive the table.
    RECS_NOINLINE void add(arena& memory, std::string_view name, std::size_t place) {
        entries_.add(memory, {0, name, place});
    }

    RECS_NOINLINE void add(arena& memory, std::uint64_t number, std::size_t place) {
        entries_.add(memory, {number, {}, place});
    }

    RECS_NOINLINE void sort() const {
        merge_sort(entries_.begin(), entries_.end(), [](const entry& a, const entry& b) {
            return a.number != b.number ? a.number < b.number : a.name.compare(b.name) < 0;
        });
    }

    // These give `nowhere` for a key that was never added.
    [[nodiscard]] RECS_NOINLINE std::size_t find(std::string_view name) const {
        const entry* const found =
            find_boundary(begin(), end(), [&](const entry& each) { return each.name.compare(name) < 0; });
        return found != end() && found->name == name ? found->place : nowhere;
    }

    [[nodiscard]] RECS_NOINLINE std::size_t find(std::uint64_t number) const {
        const entry* const found =
            find_boundary(begin(), end(), [&](const entry& each) { return each.number < number; });
        return found != end() && found->number == number ? found->place : nowhere;
    }

    [[nodiscard]] const entry* begin() const { return entries_.begin(); }
    [[nodiscard]] const entry* end() const { return entries_.end(); }

private:
    arena_list<entry> entries_;
};

}  // namespace recs::detail
