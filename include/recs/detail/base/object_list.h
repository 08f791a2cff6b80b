// A queue of objects of one type, which only the calls that make or read them name. Once it is empty it may
// take another type, and keeps its room.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "recs/check.h"

namespace recs::detail {

struct object_type {
    std::size_t size = 1;
    std::size_t alignment = 1;
    // Null for plain data.
    void (*move_construct)(void* where, void* from) = nullptr;
    void (*destroy)(void* object) = nullptr;

    template <class T>
    static constexpr object_type of() {
        if constexpr (std::is_trivially_copyable_v<T>) {
            return {sizeof(T), alignof(T)};
        } else {
            return {sizeof(T), alignof(T),
                    [](void* where, void* from) { ::new (where) T(std::move(*static_cast<T*>(from))); },
                    [](void* object) { static_cast<T*>(object)->T::~T(); }};
        }
    }
};

template <class T>
RECS_PER_LIBRARY inline constexpr object_type object_type_of = object_type::of<T>();

class object_list {
public:
    object_list() = default;
    object_list(const object_list&) = delete;
    object_list& operator=(const object_list&) = delete;

    ~object_list() {
        clear();
        ::operator delete(memory_);
    }

    [[nodiscard]] bool empty() const { return first_ == end_; }
    [[nodiscard]] std::size_t size() const { return bytes() / type_.size; }
    [[nodiscard]] std::byte* data() const { return first_; }
    [[nodiscard]] std::size_t stride() const { return type_.size; }

    template <class T>
    [[nodiscard]] RECS_INLINE std::span<T> as() const {
        return {static_cast<T*>(static_cast<void*>(first_)), bytes() / sizeof(T)};
    }

    template <class T>
    [[nodiscard]] RECS_INLINE T& back() const {
        return *static_cast<T*>(static_cast<void*>(end_ - sizeof(T)));
    }

    // Adds T{parts...}.
    template <class T, class... Parts>
    RECS_INLINE T& add(Parts&&... parts) {
        if (static_cast<std::size_t>(limit_ - end_) < sizeof(T)) [[unlikely]] {
            make_room(object_type_of<T>, sizeof(T));
        }
        std::byte* const place = end_;
        T* const made = ::new (static_cast<void*>(place)) T{std::forward<Parts>(parts)...};
        end_ = place + sizeof(T);
        return *made;
    }

    // Moves all of `later` to the end of this list.
    void take_from(object_list& later) {
        if (later.empty()) {
            return;
        }
        if (empty() || static_cast<std::size_t>(limit_ - end_) < later.bytes()) {
            make_room(later.type_, later.bytes());
        }
        later.move_to(end_);
        end_ += later.bytes();
        later.clear();
    }

    template <class T>
    void copy_from(const object_list& other) {
        clear();
        for (const T& each : other.as<T>()) {
            add<T>(each);
        }
    }

    // Takes the code for its objects from the caller's library, since the one that added them may be gone.
    template <class T>
    RECS_INLINE void rebind() {
        if constexpr (!std::is_trivially_copyable_v<T>) {
            type_ = object_type_of<T>;
        }
    }

    void drop_first(std::size_t count) {
        destroy(first_, count * type_.size);
        first_ += count * type_.size;
        if (empty()) {
            // With no room in sight, the next object comes by make_room(), which learns its type.
            first_ = end_ = limit_ = nullptr;
        }
    }

    void clear() { drop_first(size()); }

    void swap(object_list& other) noexcept {
        std::swap(type_, other.type_);
        std::swap(memory_, other.memory_);
        std::swap(capacity_, other.capacity_);
        std::swap(first_, other.first_);
        std::swap(end_, other.end_);
        std::swap(limit_, other.limit_);
    }

    // Moves the objects to the front where that takes less than what has been dropped, so that a list
    // which is filled and drained in turn keeps to the same memory.
    void rewind() {
        if (!empty() && static_cast<std::size_t>(first_ - aligned(memory_)) >= bytes()) {
            relocate(aligned(memory_));
        }
    }

private:
    [[nodiscard]] RECS_INLINE std::size_t bytes() const { return static_cast<std::size_t>(end_ - first_); }

    [[nodiscard]] std::byte* aligned(std::byte* memory) const {
        return memory + (0 - reinterpret_cast<std::uintptr_t>(memory)) % type_.alignment;
    }

    void destroy(std::byte* first, std::size_t bytes) const {
        for (std::size_t at = 0; type_.destroy != nullptr && at != bytes; at += type_.size) {
            type_.destroy(first + at);
        }
    }

    // The old objects stay this list's. If a move throws, none of the new ones is left.
    void move_to(std::byte* to) const {
        if (type_.move_construct == nullptr) {
            if (!empty()) {
                std::memcpy(to, first_, bytes());
            }
            return;
        }
        std::size_t done = 0;
        RECS_TRY {
            for (; done != bytes(); done += type_.size) {
                type_.move_construct(to + done, first_ + done);
            }
        }
        RECS_CATCH_ALL {
            destroy(to, done);
            RECS_RETHROW;
        }
    }

    void relocate(std::byte* to) {
        move_to(to);
        destroy(first_, bytes());
        end_ = to + bytes();
        first_ = to;
    }

    RECS_NOINLINE void make_room(const object_type& type, std::size_t more) {
        type_ = type;
        if (empty() && capacity_ >= more + type_.alignment) {
            first_ = end_ = aligned(memory_);
        } else {
            rewind();
            if (empty() || static_cast<std::size_t>(limit_ - end_) < more) {
                grow(bytes() + more + type_.alignment);
            }
        }
        limit_ = memory_ + capacity_;
    }

    RECS_COLD void grow(std::size_t needed) {
        const std::size_t capacity = needed > 2 * capacity_ ? needed : 2 * capacity_;
        auto* const larger = static_cast<std::byte*>(
            capacity_ <= ~std::size_t{0} / 4 ? ::operator new(capacity, std::nothrow) : nullptr);
        if (larger == nullptr) {
            fail_out_of_memory("allocate", capacity);
        }
        RECS_TRY {
            relocate(aligned(larger));
        }
        RECS_CATCH_ALL {
            ::operator delete(larger);
            RECS_RETHROW;
        }
        ::operator delete(std::exchange(memory_, larger));
        capacity_ = capacity;
    }

    std::byte* end_ = nullptr;
    std::byte* limit_ = nullptr;
    std::byte* first_ = nullptr;
    std::byte* memory_ = nullptr;
    std::size_t capacity_ = 0;
    object_type type_;
};

}  // namespace recs::detail
