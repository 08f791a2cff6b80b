// Memory that is all freed together, and lists that live in it. What lives there has no destructor, so code
// that uses them compiles several times faster than with the standard containers.
#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>

#include "recs/check.h"

namespace recs::detail {

// Throws std::bad_alloc, as the standard containers do.
class arena {
public:
    arena() = default;
    arena(const arena&) = delete;
    arena& operator=(const arena&) = delete;

    RECS_NOINLINE ~arena() {
        while (newest_ != nullptr) {
            header* const block = newest_;
            newest_ = block->older;
            ::operator delete(block);
        }
    }

    // Each is an allocation of its own, so that it can be freed early and a sanitizer sees its end.
    RECS_NOINLINE void* allocate(std::size_t count, std::size_t item_size = 1) {
        if (count > ~std::size_t{0} / 2 / item_size) {
            fail_out_of_memory("allocate", count * item_size);
        }
        auto* const block =
            ::new (::operator new(sizeof(header) + count * item_size)) header{newest_, nullptr};
        if (newest_ != nullptr) {
            newest_->newer = block;
        }
        newest_ = block;
        return block + 1;
    }

    // Frees what allocate() gave, before the rest.
    RECS_NOINLINE void release(void* memory) noexcept {
        header* const block = static_cast<header*>(memory) - 1;
        (block->newer != nullptr ? block->newer->older : newest_) = block->older;
        if (block->older != nullptr) {
            block->older->newer = block->newer;
        }
        ::operator delete(block);
    }

    // A T{} that never moves.
    template <class T>
    T& make() {
        static_assert(std::is_trivially_destructible_v<T>);
        return *::new (allocate(sizeof(T))) T{};
    }

private:
    struct alignas(std::max_align_t) header {
        header* older;
        header* newer;
    };

    header* newest_ = nullptr;
};

// The part of arena_list that all types share.
class arena_list_base {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    // Keeps the first `size`, and the room.
    void truncate(std::size_t size) { size_ = size; }

    // Frees the room before the arena would.
    void release(arena& memory) {
        if (data_ != nullptr) {
            memory.release(data_);
        }
        *this = {};
    }

protected:
    void* extend(arena& memory, std::size_t count, std::size_t item_size) {
        if (capacity_ - size_ < count) [[unlikely]] {
            grow(memory, size_ + count, item_size);
        }
        size_ += count;
        return static_cast<std::byte*>(data_) + (size_ - count) * item_size;
    }

    void* data_ = nullptr;
    std::size_t size_ = 0;

private:
    RECS_NOINLINE void grow(arena& memory, std::size_t needed, std::size_t item_size) {
        const std::size_t doubled = 2 * capacity_ + 2;
        const std::size_t capacity = needed > doubled ? needed : doubled;
        void* const larger = memory.allocate(capacity, item_size);
        if (data_ != nullptr) {
            std::memcpy(larger, data_, size_ * item_size);
            memory.release(data_);
        }
        data_ = larger;
        capacity_ = capacity;
    }

    std::size_t capacity_ = 0;
};

// A growing array of plain data, which must always be given the same arena. A copy is a view of the same
// items, and lasts until either of them grows.
template <class T>
class arena_list : public arena_list_base {
public:
    [[nodiscard]] T* begin() const { return static_cast<T*>(data_); }
    [[nodiscard]] T* end() const { return static_cast<T*>(data_) + size_; }
    T& operator[](std::size_t i) const { return static_cast<T*>(data_)[i]; }

    T& add(arena& memory, T item = {}) {
        static_assert(std::is_trivially_copyable_v<T>);
        return *::new (extend(memory, 1, sizeof(T))) T(item);
    }

    // Adds that many T{} and returns the first of them.
    T* add_many(arena& memory, std::size_t count) {
        T* const first = static_cast<T*>(extend(memory, count, sizeof(T)));
        for (std::size_t i = 0; i != count; ++i) {
            ::new (static_cast<void*>(first + i)) T{};
        }
        return first;
    }
};

}  // namespace recs::detail
