#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

#include "recs/check.h"

namespace recs::detail {

// A growing array of plain data. Unlike std::vector it reports exhausted memory through the check
// handler, leaves new elements uninitialised, and is quick to compile.
template <class T>
class buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    buffer() = default;
    buffer(const buffer&) = delete;
    ~buffer() { ::operator delete(data_); }

    // Reuses this buffer's room.
    buffer& operator=(const buffer& other) {
        if (this != &other) {
            clear();
            append(other.data_, other.size_);
        }
        return *this;
    }

    [[nodiscard]] T* data() const { return data_; }
    [[nodiscard]] T* begin() const { return data_; }
    [[nodiscard]] T* end() const { return data_ + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    T& operator[](std::size_t i) const { return data_[i]; }

    void clear() { size_ = 0; }
    void drop(std::size_t count) { size_ -= count; }

    void drop_first(std::size_t count) {
        size_ -= count;
        if (size_ != 0) {
            std::memmove(data_, data_ + count, size_ * sizeof(T));
        }
    }

    // Adding that many then cannot fail.
    RECS_INLINE void reserve_more(std::size_t count) {
        if (capacity_ - size_ < count) [[unlikely]] {
            grow(size_ + count);
        }
    }

    // Adds `count` elements and returns the first of them.
    RECS_INLINE T* extend(std::size_t count) {
        reserve_more(count);
        T* const added = data_ + size_;
        size_ += count;
        return added;
    }

    void append(const T* first, std::size_t count) {
        if (count != 0) {
            std::memcpy(extend(count), first, count * sizeof(T));
        }
    }

    void swap(buffer& other) noexcept {
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    void release() { buffer{}.swap(*this); }

private:
    RECS_COLD void grow(std::size_t needed) {
        const std::size_t capacity = needed > 2 * capacity_ ? needed : 2 * capacity_;
        const bool fits = capacity <= ~std::size_t{0} / 2 / sizeof(T);
        void* const larger = fits ? ::operator new(capacity * sizeof(T), std::nothrow) : nullptr;
        if (larger == nullptr) {
            fail_out_of_memory("allocate", capacity * sizeof(T));
        }
        if (size_ != 0) {
            std::memcpy(larger, data_, size_ * sizeof(T));
        }
        ::operator delete(data_);
        data_ = static_cast<T*>(larger);
        capacity_ = capacity;
    }

    T* data_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace recs::detail
