// What each way to write a term of a view means: the term that it adds to the view's query, and the
// components that it yields.
#pragma once

#include <type_traits>

#include "recs/detail/base/list.h"
#include "recs/detail/query/terms.h"

namespace recs {

template <class C>
struct with;

template <class C>
struct without;

namespace detail {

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

template <class... Written>
using yielded_terms = decltype((list<>{} + ... + typename view_term<Written>::yielded{}));

template <class... Cs>
constexpr bool is_read_only(list<Cs...>) {
    return (std::is_const_v<Cs> && ...);
}

}  // namespace detail
}  // namespace recs
