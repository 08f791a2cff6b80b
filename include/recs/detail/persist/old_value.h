// What is kept of a component's value in order to tell whether a write has changed it.
//
//   small flat data          its bytes
//   other types with fields  a digest of them, since a copy could allocate
//   opaque, with ==          a copy
//   any other                nothing, so every write is a change
//
// Each is made from a pointer, which is null for an absent component. That differs from any value.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <type_traits>

#include "recs/detail/persist/compare_values.h"
#include "recs/detail/scene/loans.h"

namespace recs::detail {

// A standard container has == whatever it holds, so the question goes to what it holds.
template <class T>
constexpr bool can_copy_and_compare() {
    if constexpr (container_type<T> || container_adaptor<T> || optional_type<T>) {
        return can_copy_and_compare<std::remove_cv_t<typename T::value_type>>();
    } else if constexpr (variant_type<T> || tuple_or_pair<T>) {
        return []<class... Ts>(list<Ts...>) {
            return (can_copy_and_compare<std::remove_cv_t<Ts>>() && ...);
        }(argument_list<T>{});
    } else if constexpr (array_length<T> != 0) {
        return can_copy_and_compare<plain_t<array_element_t<T>>>();
    } else {
        return std::is_copy_constructible_v<T> &&
               requires(const T& value) { static_cast<bool>(value == value); };
    }
}

template <class C, unsigned Flags>
class old_value {
public:
    static constexpr bool is_copy_of_bytes = false;

    explicit old_value(const C* value)
        : digest_{value != nullptr ? std::optional{digest_of(*value)} : std::nullopt} {}

    [[nodiscard]] bool differs_from(const C& now) const { return !digest_ || *digest_ != digest_of(now); }

private:
    std::optional<std::uint64_t> digest_;
};

template <class C>
    requires(!managed<C> && is_small_value<C>)
class old_value<C, 0> {
public:
    static constexpr bool is_copy_of_bytes = true;

    RECS_INLINE explicit old_value(const C* value) : existed_{value != nullptr} {
        if (existed_) {
            std::memcpy(bytes_, static_cast<const void*>(value), sizeof(C));
        }
    }

    [[nodiscard]] RECS_INLINE bool differs_from(const C& now) const {
        return !existed_ || byte_comparer<C>::differs(bytes_, now);
    }

    // The same for some slots of a word. All its values can be read if it is whole.
    class of_word {
    public:
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only the bytes of `held` are ever read.
        RECS_INLINE of_word(const C* values, word held, bool is_whole)
            : held_{held}, is_dense_{is_whole && population(held) >= fewest_dense} {
            if (is_dense_) [[likely]] {
                std::memcpy(bytes_, static_cast<const void*>(values), sizeof bytes_);
            } else {
                for_each_bit(held, 0, [&](std::size_t i) {
                    std::memcpy(bytes_ + i * sizeof(C), static_cast<const void*>(values + i), sizeof(C));
                });
            }
        }

        [[nodiscard]] RECS_INLINE word differing(const C* values) const {
            return is_dense_ ? byte_comparer<C>::differing(bytes_, values, held_) : each_differing(values);
        }

    private:
        // With fewer, comparing one by one is less work.
        static constexpr std::size_t fewest_dense = 16;

        RECS_NOINLINE word each_differing(const C* values) const {
            word found = 0;
            for_each_bit(held_, 0, [&](std::size_t i) {
                found |= word{byte_comparer<C>::differs(bytes_ + i * sizeof(C), values[i])} << i;
            });
            return found;
        }

        alignas(cache_line) alignas(C) std::byte bytes_[word_bits * sizeof(C)];
        word held_;
        bool is_dense_;
    };

private:
    alignas(C) std::byte bytes_[sizeof(C)] = {};
    bool existed_;
};

template <class C, unsigned Flags>
    requires((Flags & opaque) != 0 && !(Flags == opaque && can_copy_and_compare<C>()))
class old_value<C, Flags> {
public:
    static constexpr bool is_copy_of_bytes = false;

    explicit old_value(const C*) {}

    [[nodiscard]] static bool differs_from(const C&) { return true; }
};

template <class C, unsigned Flags>
    requires(Flags == opaque && can_copy_and_compare<C>())
class old_value<C, Flags> {
public:
    static constexpr bool is_copy_of_bytes = false;

    explicit old_value(const C* value) {
        if (value == nullptr) {
            return;
        }
        if constexpr (is_small_value<C>) {
            copy_.emplace(*value);
        } else {
            copy_ = std::make_unique<C>(*value);
        }
    }

    [[nodiscard]] bool differs_from(const C& now) const { return !copy_ || !(*copy_ == now); }

private:
    std::conditional_t<is_small_value<C>, std::optional<C>, std::unique_ptr<C>> copy_;
};

}  // namespace recs::detail
