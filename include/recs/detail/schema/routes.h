// How a generated header names a type through the members that lead to it, since a type's own name is spelt
// differently on each platform. Like schema.h, it is part of the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "recs/codec.h"

namespace recs::detail {

template <class T>
using plain_t = std::remove_cv_t<std::remove_all_extents_t<std::remove_reference_t<T>>>;

template <std::size_t Place, class First, class... Others>
struct nth_type : nth_type<Place - 1, Others...> {};

template <class First, class... Others>
struct nth_type<0, First, Others...> {
    using type = First;
};

template <class T, std::size_t Place>
struct template_argument;

template <template <class...> class Template, class... Arguments, std::size_t Place>
struct template_argument<Template<Arguments...>, Place> : nth_type<Place, Arguments...> {};

template <template <class, std::size_t> class Array, class Element, std::size_t Count>
struct template_argument<Array<Element, Count>, 0> {
    using type = Element;
};

template <class T, std::size_t Place>
using argument_t = plain_t<typename template_argument<T, Place>::type>;

template <class T>
concept has_codec = requires(const T& value) { codec<std::remove_cv_t<T>>::encode(value); };

template <class T>
using encoded_t = std::remove_cvref_t<decltype(codec<std::remove_cv_t<T>>::encode(std::declval<const T&>()))>;

// Access is not checked in an explicit instantiation. So a generated header instantiates private_access with
// a pointer to a private member, which defines this friend to return that pointer.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#if __GNUC__ >= 16
// The friend is defined just because has_pointer did not find it.
#pragma GCC diagnostic ignored "-Wsfinae-incomplete"
#endif
#endif
template <class Record, std::size_t Place>
struct private_member {
    friend constexpr auto pointer_to(private_member);
};

template <class Member, auto Pointer, bool IsDefined>
struct pointer_definition {};

template <class Member, auto Pointer>
struct pointer_definition<Member, Pointer, false> {
    friend constexpr auto pointer_to(Member) { return Pointer; }
};
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

// Another generated header may have defined it already. `Digest`, of the code that names the record, differs
// between them, so it is asked anew.
template <class Member, std::uint64_t Digest, std::size_t = sizeof(pointer_to(Member{}))>
std::true_type has_pointer(int);

template <class Member, std::uint64_t Digest>
std::false_type has_pointer(...);

template <class Record, std::size_t Place, auto Pointer, std::uint64_t Digest>
struct private_access
    : pointer_definition<private_member<Record, Place>, Pointer,
                         decltype(has_pointer<private_member<Record, Place>, Digest>(0))::value> {};

template <class Pointer>
struct pointed_member;

template <class T, class Owner>
struct pointed_member<T Owner::*> {
    using type = T;
    using owner = Owner;
};

template <class Record, std::size_t Place>
using private_t =
    plain_t<typename pointed_member<decltype(pointer_to(private_member<Record, Place>{}))>::type>;

}  // namespace recs::detail
