// A query as a range. It does not name its schema, so a system in a plain header can use one.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <array>
#include <cstddef>
#include <iterator>
#include <span>  // Declares enable_view and enable_borrowed_range, at a fraction of the cost of <ranges>.
#include <tuple>
#include <type_traits>
#include <utility>

#include "recs/detail/base/list.h"
#include "recs/detail/query/query.h"
#include "recs/detail/query/view_terms.h"
#include "recs/detail/storage/column.h"
#include "recs/detail/storage/slots.h"
#include "recs/entity.h"
#include "recs/filters.h"

namespace recs {

namespace detail {

// Tells the scene that the value in a slot is about to be handed out for writing. `place` is that of the
// component among those that the view yields.
using view_lender = void (*)(std::byte* base, std::size_t place, std::size_t slot);

template <class Yielded, class Positions, class Query>
class basic_view;

template <class... Cs, std::size_t... Is, class Query>
class basic_view<list<Cs...>, std::index_sequence<Is...>, Query> {
    static_assert(Query::needs_presence, "recs: a view needs at least one component that it requires");

    template <class C>
    using element = std::conditional_t<std::is_pointer_v<C>, C, C&>;

public:
    class iterator;

    basic_view() = default;

    // Ids::of<C>() gives a component's id. The lender is null unless a system watches one for changes.
    template <class Ids>
    RECS_INLINE basic_view(const Query& matches, [[maybe_unused]] Ids ids, view_lender lender = nullptr)
        : query_{matches},
          values_{column{matches.tables, ids.template of<std::remove_pointer_t<Cs>>()}.values()...} {
        if constexpr (has_maybe) {
            present_ = {presence(matches.tables, ids.template of<std::remove_pointer_t<Cs>>()).words...};
        }
        if constexpr (!is_read_only(list<Cs...>{})) {
            lender_[0] = lender;
        }
    }

    [[nodiscard]] iterator begin() const { return {*this, first_in_or_after(0)}; }
    [[nodiscard]] iterator end() const { return {*this, nowhere}; }
    [[nodiscard]] bool empty() const { return query_.next_word(0) == nowhere; }
    [[nodiscard]] index size() const { return query_.count(); }

    [[nodiscard]] RECS_INLINE bool contains(index i) const {
        check_index("view.contains", "", i, query_.tables.layout->capacity);
        return query_.contains(slot_of(i));
    }

    [[nodiscard]] RECS_INLINE bool contains(entity e) const {
        return slots{query_.tables}.is_current(e) && query_.contains(slot_of(e));
    }

    template <class C>
    [[nodiscard]] RECS_INLINE auto* try_get(index i) const {
        return contains(i) ? find<C>(slot_of(i)) : nullptr;
    }

    template <class C>
    [[nodiscard]] RECS_INLINE auto* try_get(entity e) const {
        return contains(e) ? find<C>(slot_of(e)) : nullptr;
    }

    // `f` takes the components, with or without the entity first, and may return false to stop.
    template <class F>
    RECS_INLINE void each(F&& f) const {
        // `f` may change the scene, so the matches are read again after each call. Where the compiler
        // sees that it cannot, those reads fold away and a full word is a plain loop.
        for (std::size_t w = query_.next_word(0); w != nowhere; w = query_.next_word(w + 1)) {
            word left = query_.matches(w);
            if (left == all_bits) {
                std::size_t done = 0;
                do {
                    if (!visit(f, w * word_bits + done)) {
                        return;
                    }
                } while (++done != word_bits && query_.matches(w) == all_bits);
                left = query_.matches(w) & bits_above(done - 1);
            }
            while (left != 0) {
                const std::size_t bit = lowest(left);
                if (!visit(f, w * word_bits + bit)) {
                    return;
                }
                left = query_.matches(w) & bits_above(bit);
            }
        }
    }

protected:
    static constexpr bool has_maybe = (std::is_pointer_v<Cs> || ...);

    template <class C, std::size_t Place>
    [[nodiscard]] RECS_INLINE element<C> element_at(std::size_t slot) const {
        if constexpr (std::is_pointer_v<C>) {
            return test_bit(present_[Place], slot)
                       ? __builtin_addressof(element_at<std::remove_pointer_t<C>, Place>(slot))
                       : nullptr;
        } else {
            if constexpr (!std::is_const_v<C> && !tag_type<C>) {
                if (lender_[0] != nullptr) [[unlikely]] {
                    lender_[0](query_.tables.base, Place, slot);
                }
            }
            return storage_policy::at<C>(values_[Place], slot);
        }
    }

    [[nodiscard]] RECS_INLINE std::tuple<entity, element<Cs>...> row_at(std::size_t slot) const {
        return {slots{query_.tables}.handle(slot), element_at<Cs, Is>(slot)...};
    }

    template <class Target>
    [[nodiscard]] RECS_INLINE std::size_t slot_of(Target target) const {
        return slots{query_.tables}.slot_of(target);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE auto* find(std::size_t slot) const {
        constexpr std::size_t position = position_of<const C, const std::remove_pointer_t<Cs>...>();
        static_assert(position < sizeof...(Cs), "recs: this component is not one that the view yields");
        using found = std::conditional_t<(std::is_same_v<C, std::remove_pointer_t<Cs>> || ...), C, const C>;
        if constexpr (((Is == position && std::is_pointer_v<Cs>) || ...)) {
            return element_at<found*, position>(slot);
        } else {
            return __builtin_addressof(element_at<found, position>(slot));
        }
    }

    template <class F, class... Arguments>
    static RECS_INLINE bool call_and_continue(F& f, Arguments&&... arguments) {
        if constexpr (std::is_same_v<std::invoke_result_t<F&, Arguments...>, bool>) {
            return f(static_cast<Arguments&&>(arguments)...);
        } else {
            f(static_cast<Arguments&&>(arguments)...);
            return true;
        }
    }

    template <class F>
    RECS_INLINE bool visit(F& f, [[maybe_unused]] std::size_t slot) const {
        if constexpr (std::is_invocable_v<F&, entity, element<Cs>...>) {
            return call_and_continue(f, slots{query_.tables}.handle(slot), element_at<Cs, Is>(slot)...);
        } else {
            return call_and_continue(f, element_at<Cs, Is>(slot)...);
        }
    }

    [[nodiscard]] RECS_INLINE std::size_t first_in_or_after(std::size_t w) const {
        w = query_.next_word(w);
        return w == nowhere ? nowhere : w * word_bits + lowest(query_.matches(w));
    }

    [[nodiscard]] RECS_INLINE const Query& matches() const { return query_; }

private:
    Query query_{};
    std::array<std::byte*, sizeof...(Cs)> values_{};
    std::array<const word*, has_maybe ? sizeof...(Cs) : 0> present_{};
    std::array<view_lender, is_read_only(list<Cs...>{}) ? 0 : 1> lender_{};
};

template <class... Cs, std::size_t... Is, class Query>
class basic_view<list<Cs...>, std::index_sequence<Is...>, Query>::iterator {
public:
    using value_type = std::tuple<entity, element<Cs>...>;
    using reference = value_type;
    using difference_type = std::ptrdiff_t;
    using iterator_concept = std::forward_iterator_tag;
    using iterator_category = std::input_iterator_tag;

    iterator() = default;
    RECS_INLINE iterator(const basic_view& view, std::size_t slot) : view_{view}, slot_{slot} {}

    RECS_INLINE reference operator*() const { return view_.row_at(slot_); }

    RECS_INLINE iterator& operator++() {
        const std::size_t w = slot_ / word_bits;
        const word left = view_.query_.matches(w) >> (slot_ % word_bits) >> 1U;
        // The usual step does not depend on the loaded word, so iterations overlap.
        if ((left & 1U) != 0) [[likely]] {
            ++slot_;
        } else {
            slot_ = left != 0 ? slot_ + 1 + lowest(left) : view_.first_in_or_after(w + 1);
        }
        return *this;
    }

    iterator operator++(int) {
        const iterator before = *this;
        ++*this;
        return before;
    }

    friend bool operator==(const iterator& a, const iterator& b) { return a.slot_ == b.slot_; }

private:
    basic_view view_;
    std::size_t slot_ = nowhere;
};

template <class... Terms>
using view_base = basic_view<yielded_terms<Terms...>, std::make_index_sequence<yielded_terms<Terms...>::size>,
                             query<typename view_term<Terms>::term...>>;

}  // namespace detail

// The entities that meet every term, in the scene's order. Each element is a tuple of the handle, a reference
// for each plain term and a pointer for each `maybe`.
template <class... Terms>
class view : public detail::view_base<Terms...> {
    using base = detail::view_base<Terms...>;

public:
    using base::base;
};

}  // namespace recs

template <class... Terms>
inline constexpr bool std::ranges::enable_view<recs::view<Terms...>> = true;

template <class... Terms>
inline constexpr bool std::ranges::enable_borrowed_range<recs::view<Terms...>> = true;

// size() counts the matches, which is not the constant time that a sized range promises.
template <class... Terms>
inline constexpr bool std::ranges::disable_sized_range<recs::view<Terms...>> = true;

#include "recs/detail/base/macros_end.h"
