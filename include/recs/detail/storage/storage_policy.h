// The only way to a component's value: where it lies, and how it is constructed, copied, moved, swapped and
// destroyed. Columns, views, commands, snapshots and saves all come through here.
//
// Flat data is copied as bytes, and has a value in every touched slot. For the others see lifetime.h.
#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

#include "recs/detail/base/config.h"
#include "recs/detail/base/pages.h"
#include "recs/detail/storage/lifetime.h"

namespace recs::detail {

class storage_policy {
public:
    // A pointer to a member is the one thing whose default is not zero bytes, and only a relaxed type has
    // any.
    template <class C>
    static constexpr storage_policy of(bool is_relaxed = false) {
        storage_policy policy;
        policy.size_ = tag_type<C> ? 0 : sizeof(C);
        policy.alignment_ = alignof(C);
        if constexpr (managed<C>) {
            policy.is_managed_ = true;
            policy.lifetime_ = &lifetime_of<C>::table;
        } else if constexpr (!std::is_trivially_default_constructible_v<C>) {
            policy.construct_ = construct_as<C>;
        } else if (is_relaxed) {
            policy.construct_ = [](void* where) { ::new (where) C(); };
        }
        return policy;
    }

    // Where the type is known

    template <class C>
    [[nodiscard]] static RECS_INLINE C& at(void* values, [[maybe_unused]] std::size_t i) {
        if constexpr (tag_type<C>) {
            return *static_cast<C*>(values);
        } else {
            return static_cast<C*>(values)[i];
        }
    }

    template <class C>
    static RECS_INLINE void assign([[maybe_unused]] C& to, [[maybe_unused]] const C& from) {
        if constexpr (!tag_type<C>) {
            to = from;
        }
    }

    // For a managed component, in a slot that has no object. Without a source it is C{}.
    template <class C, class... Source>
    static RECS_INLINE void construct_at(C& slot, Source&&... source) {
        void* const where = __builtin_addressof(slot);
        if constexpr (sizeof...(Source) == 0) {
            ::new (where) C{};
        } else {
            ::new (where) C(std::forward<Source>(source)...);
        }
    }

    // Where only the component's id is known

    [[nodiscard]] RECS_INLINE constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr std::size_t alignment() const { return alignment_; }
    [[nodiscard]] RECS_INLINE constexpr bool is_tag() const { return size_ == 0; }
    [[nodiscard]] std::byte* at(std::byte* values, std::size_t i) const { return values + i * size_; }

    [[nodiscard]] RECS_INLINE constexpr bool is_managed() const { return is_managed_; }
    [[nodiscard]] RECS_INLINE const lifetime& objects() const { return *lifetime_; }

    [[nodiscard]] RECS_INLINE constexpr bool has_bytes() const { return !is_tag() && !is_managed(); }

    // The rest are for flat data, and need no alignment, apart from construct().

    // Makes C{} in memory that is all zero.
    void construct(std::byte* where) const {
        if (construct_ != nullptr) {
            construct_(where);
        }
    }

    RECS_INLINE void copy(std::byte* to, const void* from, std::size_t count = 1) const {
        std::memcpy(to, from, count * size_);
    }

    // Most components take two overlapping moves, which is several times quicker than a call.
    RECS_INLINE void copy_one(std::byte* to, const std::byte* from) const {
        if (!copy_ends<8>(to, from) && !copy_ends<4>(to, from) && !copy_ends<16>(to, from)) {
            copy(to, from);
        }
    }

    // `from` stays its owner's to destroy.
    void move(std::byte* to, std::byte* from) const { copy_one(to, from); }

    RECS_INLINE void swap(std::byte* a, std::byte* b) const {
        swap_from<1>(a, b, swap_from<4>(a, b, swap_from<8>(a, b, 0)));
    }

    // Leaves memory that is all zero, and gives back its whole pages.
    void discard(std::byte* first, std::size_t count) const { pages::discard(first, count * size_); }

    // Each step copies all that is done so far, so a block takes few calls.
    void fill(std::byte* first, std::size_t count, const std::byte* value) const {
        copy(first, value);
        for (std::size_t done = 1; done < count; done *= 2) {
            copy(at(first, done), first, done < count - done ? done : count - done);
        }
    }

    [[nodiscard]] bool have_same_bytes(const std::byte* a, const std::byte* b) const {
        return std::memcmp(a, b, size_) == 0;
    }

    // Whether memory that is all zero already holds this value.
    [[nodiscard]] bool is_all_zero(const std::byte* value) const {
        return value[0] == std::byte{} && std::memcmp(value, value + 1, size_ - 1) == 0;
    }

private:
    template <std::size_t Width>
    RECS_INLINE bool copy_ends(std::byte* to, const std::byte* from) const {
        const std::size_t rest = size_ - Width;
        if (size_ < Width || rest > Width) {
            return false;
        }
        std::memcpy(to, from, Width);
        if (rest != 0) {
            std::memcpy(to + rest, from + rest, Width);
        }
        return true;
    }

    // Swaps as many pieces of this width as fit after the first `done` bytes, and says how far that got.
    template <std::size_t Width>
    RECS_INLINE std::size_t swap_from(std::byte* a, std::byte* b, std::size_t done) const {
        for (; done + Width <= size_; done += Width) {
            std::byte piece[Width];
            std::memcpy(piece, a + done, Width);
            std::memcpy(a + done, b + done, Width);
            std::memcpy(b + done, piece, Width);
        }
        return done;
    }

    template <class C>
    static void construct_as(void* where) {
        ::new (where) C{};
    }

    std::size_t size_ = 0;
    std::size_t alignment_ = 1;
    void (*construct_)(void* where) = nullptr;  // Null when C{} is zero bytes by its type alone.
    const lifetime* lifetime_ = nullptr;
    bool is_managed_ = false;  // With a sanitizer, GCC cannot test `lifetime_` in a constant expression.
};

}  // namespace recs::detail
