// The ways to follow a link, in either direction. See docs/links.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cstddef>
#include <iterator>

#include "recs/detail/query/holder_cursor.h"
#include "recs/view.h"

namespace recs {

// As a parameter: a pointer to the C of the entity's target. Null without the link, or if that lacks C.
template <class Link, class C>
class target {
public:
    target() = default;
    RECS_INLINE explicit target(C* value) : value_{value} {}

    [[nodiscard]] RECS_INLINE C* get() const { return value_; }
    RECS_INLINE operator C*() const { return value_; }
    RECS_INLINE C* operator->() const { return value_; }
    RECS_INLINE C& operator*() const { return *value_; }

private:
    C* value_ = nullptr;
};

// What scene::linked() returns: the handles that link to one entity, in the order in which they were linked.
// A loop may unlink or destroy the one that it has reached.
class linked_range {
public:
    class iterator {
    public:
        using value_type = entity;
        using reference = entity;
        using difference_type = std::ptrdiff_t;
        using iterator_concept = std::forward_iterator_tag;
        using iterator_category = std::input_iterator_tag;

        iterator() = default;
        RECS_INLINE iterator(detail::scene_tables tables, detail::holder_cursor place)
            : tables_{tables}, place_{place} {}

        RECS_INLINE entity operator*() const {
            return detail::slots{tables_}.handle_at_index(place_.current());
        }

        RECS_INLINE iterator& operator++() {
            place_.advance();
            return *this;
        }

        iterator operator++(int) {
            const iterator before = *this;
            ++*this;
            return before;
        }

        friend bool operator==(const iterator& a, const iterator& b) {
            return a.place_.current() == b.place_.current();
        }

    private:
        detail::scene_tables tables_;
        detail::holder_cursor place_;
    };

    linked_range() = default;
    RECS_INLINE linked_range(detail::link_table link, entity e)
        : tables_{link.tables()}, nodes_{link.nodes()}, target_{e} {}

    [[nodiscard]] RECS_INLINE iterator begin() const {
        return {tables_, {nodes_, is_current() ? target_.index() : detail::no_index}};
    }
    [[nodiscard]] static iterator end() { return {}; }
    [[nodiscard]] index size() const { return is_current() ? nodes_[target_.index()].holders : 0; }
    [[nodiscard]] bool empty() const { return size() == 0; }

private:
    [[nodiscard]] RECS_INLINE bool is_current() const {
        return target_ != null && detail::slots{tables_}.is_current(target_);
    }

    detail::scene_tables tables_;
    const detail::link_node* nodes_ = nullptr;
    entity target_;
};

// As a parameter: a view of the entities that link to this one, in the order in which they were linked.
template <class Link, class... Terms>
class linked : view<with<Link>, Terms...> {
    using base = view<with<Link>, Terms...>;

public:
    class iterator;

    linked() = default;
    RECS_INLINE linked(const base& holders, const detail::link_node* nodes, index own)
        : base{holders}, nodes_{nodes}, own_{own} {}

    [[nodiscard]] RECS_INLINE iterator begin() const { return {*this, skip({nodes_, own_})}; }
    [[nodiscard]] RECS_INLINE iterator end() const { return {}; }
    [[nodiscard]] bool empty() const { return begin() == end(); }

    [[nodiscard]] index size() const {
        if constexpr (sizeof...(Terms) == 0) {
            return own_ != detail::no_index ? nodes_[own_].holders : 0;
        } else {
            return static_cast<index>(std::distance(begin(), end()));
        }
    }

    [[nodiscard]] bool contains(entity e) const {
        return base::contains(e) && nodes_[e.index()].target_plus_one == own_ + 1;
    }

    template <class C>
    [[nodiscard]] auto* try_get(entity e) const {
        return contains(e) ? base::template try_get<C>(e) : nullptr;
    }

    // As a view's.
    template <class F>
    RECS_INLINE void each(F&& f) const {
        for (detail::holder_cursor place = skip({nodes_, own_});
             place.current() != detail::no_index && this->visit(f, this->slot_of(place.current()));) {
            place.advance();
            place = skip(place);
        }
    }

private:
    // To the first from here that meets the terms.
    [[nodiscard]] RECS_INLINE detail::holder_cursor skip(detail::holder_cursor place) const {
        while (place.current() != detail::no_index &&
               !this->matches().contains(this->slot_of(place.current()))) {
            place.advance();
        }
        return place;
    }

    const detail::link_node* nodes_ = nullptr;
    index own_ = detail::no_index;
};

template <class Link, class... Terms>
class linked<Link, Terms...>::iterator {
public:
    using value_type = typename base::iterator::value_type;
    using reference = value_type;
    using difference_type = std::ptrdiff_t;
    using iterator_concept = std::forward_iterator_tag;
    using iterator_category = std::input_iterator_tag;

    iterator() = default;
    RECS_INLINE iterator(const linked& holders, detail::holder_cursor place)
        : holders_{holders}, place_{place} {}

    RECS_INLINE reference operator*() const { return holders_.row_at(holders_.slot_of(place_.current())); }

    RECS_INLINE iterator& operator++() {
        place_.advance();
        place_ = holders_.skip(place_);
        return *this;
    }

    iterator operator++(int) {
        const iterator before = *this;
        ++*this;
        return before;
    }

    friend bool operator==(const iterator& a, const iterator& b) {
        return a.place_.current() == b.place_.current();
    }

private:
    linked holders_;
    detail::holder_cursor place_;
};

}  // namespace recs

template <>
inline constexpr bool std::ranges::enable_view<recs::linked_range> = true;

template <>
inline constexpr bool std::ranges::enable_borrowed_range<recs::linked_range> = true;

template <class Link, class... Terms>
inline constexpr bool std::ranges::enable_view<recs::linked<Link, Terms...>> = true;

template <class Link, class... Terms>
inline constexpr bool std::ranges::enable_borrowed_range<recs::linked<Link, Terms...>> = true;

// With terms, size() counts the matches.
template <class Link, class... Terms>
inline constexpr bool std::ranges::disable_sized_range<recs::linked<Link, Terms...>> = sizeof...(Terms) != 0;

#include "recs/detail/base/macros_end.h"
