// Whether a type is a link, for the signatures of calls. The generated header declares a link_mark() for
// each. Unlike a specialisation, that may follow code which has already asked about other types.
//
// An answer that was given too early stays, so each kind of call asks for itself.
#pragma once

#include <type_traits>

#include "recs/detail/base/list.h"

namespace recs::detail {

template <class Schema, class T, class IfLink, class Otherwise>
struct by_link_mark {
    static constexpr bool is_link = requires { link_mark(list<Schema, std::remove_const_t<T>>{}); };

    using type = std::conditional_t<is_link, IfLink, Otherwise>;
};

// What `get` and `try_get` hand out.
template <class Schema, class T>
using reached_t = typename by_link_mark<Schema, T, const T, T>::type;

// Of `set` by index, which can refuse nothing else.
template <class Schema, class T>
using set_result_t = typename by_link_mark<Schema, T, bool, void>::type;

}  // namespace recs::detail
