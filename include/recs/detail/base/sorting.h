// Sorting and searching arrays of plain data, in a fraction of the code that <algorithm> takes.
#pragma once

#include <cstddef>
#include <cstring>

#include "recs/detail/base/arena.h"

namespace recs::detail {

// `spare` has room for half of the items.
template <class T, class Less>
RECS_NOINLINE void merge_sort_in(T* spare, T* first, T* last, Less less) {
    T* const middle = first + (last - first) / 2;
    if (middle - first > 1) {
        merge_sort_in(spare, first, middle, less);
    }
    if (last - middle > 1) {
        merge_sort_in(spare, middle, last, less);
    }
    if (!less(*middle, middle[-1])) {
        return;
    }
    std::memcpy(spare, first, static_cast<std::size_t>(middle - first) * sizeof(T));
    const T* const spare_end = spare + (middle - first);
    for (const T* right = middle; spare != spare_end; ++first) {
        *first = right != last && less(*right, *spare) ? *right++ : *spare++;
    }
}

// Stable, and linear where the items are in order.
template <class T, class Less>
void merge_sort(T* first, T* last, Less less) {
    if (last - first > 1) {
        arena memory;
        void* const spare = memory.allocate(static_cast<std::size_t>(last - first) / 2, sizeof(T));
        merge_sort_in(static_cast<T*>(spare), first, last, less);
    }
}

// The first item for which is_below() is false. It must be true of all before that one, and of no others.
template <class T, class IsBelow>
T* find_boundary(T* first, T* last, IsBelow is_below) {
    while (first != last) {
        T* const middle = first + (last - first) / 2;
        if (is_below(*middle)) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return first;
}

}  // namespace recs::detail
