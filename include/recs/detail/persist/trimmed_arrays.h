// Copies of arrays without the zeros at their ends. A chunk fills from its first slot, so a snapshot of
// one that holds little is small.
#pragma once

#include <cstddef>
#include <cstring>

#include "recs/detail/base/buffer.h"

namespace recs::detail {

// Where one copy lies among the others.
struct trimmed_array {
    std::size_t first, count;
};

template <class Unsigned>
class trimmed_arrays {
public:
    void clear() { items_.clear(); }
    [[nodiscard]] std::size_t bytes() const { return items_.size() * sizeof(Unsigned); }

    trimmed_array add(const Unsigned* from, std::size_t count) {
        const trimmed_array copy{items_.size(), trimmed_length(from, count)};
        items_.append(from, copy.count);
        return copy;
    }

    // It looks before it writes the zeros, so that a table which is all zero keeps taking no memory.
    void restore(Unsigned* to, std::size_t count, trimmed_array copy) const {
        if (copy.count != 0) {
            std::memcpy(to, items_.data() + copy.first, copy.count * sizeof(Unsigned));
        }
        Unsigned* const rest = to + copy.count;
        std::memset(rest, 0, trimmed_length(rest, count - copy.count) * sizeof(Unsigned));
    }

private:
    static bool are_zero(const Unsigned* items, std::size_t count) {
        return items[0] == 0 && std::memcmp(items, items + 1, (count - 1) * sizeof(Unsigned)) == 0;
    }

    // Long steps first, because memcmp is much quicker than a loop.
    static std::size_t trimmed_length(const Unsigned* items, std::size_t count) {
        for (std::size_t step = 1024; step != 0; step /= 4) {
            while (count >= step && items[count - 1] == 0 && are_zero(items + count - step, step)) {
                count -= step;
            }
        }
        return count;
    }

    buffer<Unsigned> items_;
};

}  // namespace recs::detail
