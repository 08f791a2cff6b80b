#pragma once

#include <cstddef>
#include <new>

#include "recs/check.h"

namespace recs::detail {

// An array of objects that are kept from one use to the next, with whatever room they have grown.
template <class T>
class object_pool {
public:
    object_pool() = default;
    object_pool(const object_pool&) = delete;
    object_pool& operator=(const object_pool&) = delete;

    ~object_pool() {
        static_assert(sizeof(T) != 0, "T must be complete here, or its destructor would not run");
        delete[] objects_;
    }

    // Growing replaces them all.
    T* at_least(std::size_t count) {
        if (count > count_) {
            T* const more = new (std::nothrow) T[count];
            if (more == nullptr) {
                fail_out_of_memory("allocate", count * sizeof(T));
            }
            delete[] objects_;
            objects_ = more;
            count_ = count;
        }
        return objects_;
    }

private:
    T* objects_ = nullptr;
    std::size_t count_ = 0;
};

}  // namespace recs::detail
