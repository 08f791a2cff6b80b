// What a view indexes by slot, to get each component that it yields. Most components need only a pointer.
#pragma once

#include <cstddef>

#include "recs/detail/base/bits.h"
#include "recs/detail/storage/storage_policy.h"

namespace recs::detail {

// Indexing a std::array is two calls in a debug build.
template <class T, std::size_t Size>
struct plain_array {
    T items[Size];
};

template <class T>
struct plain_array<T, 0> {};

template <class Tag>
struct tag_table {
    std::byte* value;

    RECS_INLINE Tag& operator[](std::size_t slot) const { return storage_policy::at<Tag>(value, slot); }
};

template <class C>
struct optional_table {
    std::byte* values;
    const word* present;

    RECS_INLINE C* operator[](std::size_t slot) const {
        return test_bit(present, slot) ? __builtin_addressof(storage_policy::at<C>(values, slot)) : nullptr;
    }
};

}  // namespace recs::detail
