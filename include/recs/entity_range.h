#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cstddef>
#include <iterator>
#include <span>  // Declares enable_view and enable_borrowed_range.

#include "recs/detail/storage/slots.h"
#include "recs/entity.h"

namespace recs {

// The handles of the slots in use, in the scene's order. The scene may change during iteration.
class entity_range {
public:
    class iterator {
    public:
        using value_type = entity;
        using reference = entity;
        using difference_type = std::ptrdiff_t;
        using iterator_concept = std::forward_iterator_tag;
        using iterator_category = std::input_iterator_tag;

        iterator() = default;
        explicit iterator(detail::scene_tables tables) : tables_{tables} { seek(0, detail::all_bits); }

        entity operator*() const { return detail::slots{tables_}.handle(slot_); }

        iterator& operator++() {
            seek(slot_ / detail::word_bits, detail::bits_above(slot_));
            return *this;
        }

        iterator operator++(int) {
            const iterator before = *this;
            ++*this;
            return before;
        }

        friend bool operator==(const iterator& a, const iterator& b) { return a.slot_ == b.slot_; }

    private:
        void seek(std::size_t w, detail::word unvisited) {
            detail::slots{tables_}.settle();
            const detail::placement places{tables_};
            if ((places.used(w) & unvisited) == 0) {
                w = places.next_occupied(w + 1);
                unvisited = detail::all_bits;
            }
            slot_ =
                w == detail::nowhere ? w : w * detail::word_bits + detail::lowest(places.used(w) & unvisited);
        }

        detail::scene_tables tables_;
        std::size_t slot_ = detail::nowhere;
    };

    explicit entity_range(detail::scene_tables tables) : tables_{tables} {}

    [[nodiscard]] iterator begin() const { return iterator{tables_}; }
    [[nodiscard]] iterator end() const { return {}; }
    [[nodiscard]] bool empty() const { return size() == 0; }

    [[nodiscard]] index size() const {
        const detail::slots slots{tables_};
        slots.settle();
        return static_cast<index>(slots.totals().in_use);
    }

private:
    detail::scene_tables tables_;
};

}  // namespace recs

template <>
inline constexpr bool std::ranges::enable_view<recs::entity_range> = true;

template <>
inline constexpr bool std::ranges::enable_borrowed_range<recs::entity_range> = true;

#include "recs/detail/base/macros_end.h"
