// Lists of types.
#pragma once

#include <cstddef>
#include <type_traits>

namespace recs::detail {

template <class... Ts>
struct list {
    static constexpr std::size_t size = sizeof...(Ts);
};

// For decltype only: joins lists in a fold.
template <class... As, class... Bs>
list<As..., Bs...> operator+(list<As...>, list<Bs...>);

// sizeof...(Ts) when T is not among them.
template <class T, class... Ts>
constexpr std::size_t position_of() {
    constexpr bool same[] = {std::is_same_v<T, Ts>..., true};
    std::size_t i = 0;
    while (!same[i]) {
        ++i;
    }
    return i;
}

template <class T, class... Others>
using unless_among = std::conditional_t<(std::is_same_v<T, Others> || ...), list<>, list<T>>;

// For decltype only: those of the first list that the second lacks.
template <class... As, class... Bs>
auto operator-(list<As...>, list<Bs...>) -> decltype((list<>{} + ... + unless_among<As, Bs...>{}));

// For decltype only: joins lists in a fold, and leaves out the types that it already has.
template <class... As, class... Bs>
auto operator|(list<As...> a, list<Bs...> b) -> decltype(a + (b - a));

// `in_order{(f<Ts>(), 0)...}` expands a pack of any length; Clang refuses a fold over more than 256.
struct in_order {
    template <class... Ints>
    constexpr explicit in_order(Ints...) {}
};

template <class F, class... Ts>
constexpr void for_each_type(list<Ts...>, [[maybe_unused]] F&& f) {
    in_order{(static_cast<void>(f(std::type_identity<Ts>{})), 0)...};
}

template <class T, class... Ts>
constexpr std::size_t place_in(list<Ts...>) {
    return position_of<T, Ts...>();
}

template <class>
inline constexpr bool never = false;

}  // namespace recs::detail
