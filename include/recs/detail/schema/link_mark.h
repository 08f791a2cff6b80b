// Whether a type is a link, for the signatures of calls. The generated header declares a link_mark() for
// each. Unlike a specialisation, that may follow code which has already asked about other types.
#pragma once

#include <type_traits>

#include "recs/detail/base/list.h"

namespace recs::detail {

template <class Schema, class T>
struct link_traits {
    static constexpr bool is_link = requires { link_mark(list<Schema, std::remove_const_t<T>>{}); };

    using reached = std::conditional_t<is_link, const T, T>;
    using set_result = std::conditional_t<is_link, bool, void>;
};

// What `get` and `try_get` hand out.
template <class Schema, class T>
using reached_t = typename link_traits<Schema, T>::reached;

// Of `set` by index, which can refuse nothing else.
template <class Schema, class T>
using set_result_t = typename link_traits<Schema, T>::set_result;

}  // namespace recs::detail
