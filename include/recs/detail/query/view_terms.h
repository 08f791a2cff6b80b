// What each way to write a term of a view means: the term that it adds to the view's query, and the
// components that it yields. One that may be absent is yielded as a pointer.
#pragma once

#include <type_traits>
#include <utility>

#include "recs/detail/base/list.h"
#include "recs/detail/query/terms.h"
#include "recs/filters.h"

namespace recs::detail {

template <class Term, class C, class... Yielded>
struct component_view_term {
    using term = Term;
    using yielded = list<Yielded...>;

    // Ids::of<C>() gives a component's id.
    template <class Ids>
    static constexpr term make(Ids ids) {
        return {ids.template of<C>()};
    }
};

template <class C>
struct view_term : component_view_term<required_term, C, C> {};

template <class C>
struct view_term<with<C>> : component_view_term<required_term, C> {};

template <class C>
struct view_term<without<C>> : component_view_term<rejected_term, C> {};

template <class... Cs>
struct view_term<any_of<Cs...>> {
    using term = any_of_term<std::index_sequence_for<Cs...>>;
    using yielded = list<>;

    template <class Ids>
    static constexpr term make(Ids ids) {
        return {{{ids.template of<Cs>()}...}};
    }
};

template <class C>
struct view_term<maybe<C>> {
    using term = every_slot_term;
    using yielded = list<C*>;

    static constexpr term make(auto) { return {}; }
};

template <class... Written>
using yielded_terms = decltype((list<>{} + ... + typename view_term<Written>::yielded{}));

template <class... Cs>
constexpr bool is_read_only(list<Cs...>) {
    return (std::is_const_v<std::remove_pointer_t<Cs>> && ...);
}

}  // namespace recs::detail
