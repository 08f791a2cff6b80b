// The words that a generated header describes types in. Like schema.h, it is part of the format.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "recs/detail/base/linkage.h"
#include "recs/detail/base/list.h"

namespace recs::detail {

// What a field holds, below any C arrays, std::array and std::vector. Only format 1 uses it.
template <class T>
struct innermost {
    using type = T;
};

template <class T>
using element_t = typename innermost<std::remove_cv_t<std::remove_all_extents_t<T>>>::type;

template <class T, std::size_t Count>
struct innermost<std::array<T, Count>> {
    using type = element_t<T>;
};

// Known by its members, because every user of a scene would pay for including <vector>.
template <class T>
concept vector_like = requires(T& items) {
    typename T::allocator_type;
    items.capacity();
    items.emplace_back();
};

template <class T>
    requires vector_like<T>
struct innermost<T> {
    using type = element_t<typename T::value_type>;
};

struct record_shape {
    // Calls visit.recs_field(member, name, earlier names...) or recs_bit_field() for each field.
    template <class Record, class Visitor>
    static constexpr void recs_fields(Record&, Visitor&) {}

    // Fails to compile when the values cannot be read portably. `Owner` is there to be named.
    template <class Owner>
    static constexpr void recs_require_portable() {}

    // The same for the fields that need a codec, which may be declared after the generated header.
    template <class Record, class Owner>
    static constexpr void recs_require_codecs() {}
};

// Its `recs_value` says whether a field of this type can be saved. Defined with the code that saves.
template <class T>
struct is_savable;

struct enum_shape {
    // Calls visit(name, value) for each enumerator.
    template <class Enum, class Visitor>
    static constexpr void recs_enumerators(Visitor&) {}
};

// Of a component or resource. It adds recs_names: the C++ name, the name in saves, earlier names.
template <bool Saved>
struct stored_shape : record_shape {
    static constexpr bool saved = Saved;
};

// Specialised for marked structs. Any other type has an overload `Shape shared_shape(list<T>)`. Format 2
// says more of a class than format 1, and one program may have both, so it calls that one `class_shape`.
//
// From format 2 on, a type with a union also has `saved_shape`, whose fields saves and checksums take
// instead. There, the names after an empty one are the other members of a union of one type. One that has a
// union of differing types, or lies in one, has `layout_shape` with RECS_MEMBERS. `private_shape` has
// what is saved besides the public fields, and `name_shape` the name of an alternative of a variant.
template <class T>
struct shape {};

}  // namespace recs::detail

#define RECS_NAMES(...) RECS_PER_LIBRARY static constexpr const char* recs_names[] = {__VA_ARGS__};

#define RECS_FIELDS(...)                                                                                     \
    template <class recs_type, class recs_visitor>                                                           \
    static constexpr void recs_fields(recs_type& recs_record, recs_visitor& recs_visit) {                    \
        __VA_ARGS__;                                                                                         \
    }

#define RECS_FIELD(member, ...) recs_visit.recs_field(recs_record.member, __VA_ARGS__)

#define RECS_TARGET_FIELD(member, link) offsetof(link, member)

#define RECS_PACKED_FIELD(member, ...)                                                                       \
    recs_visit.template recs_packed_field<decltype(recs_type::member)>(                                      \
        recs_record, offsetof(recs_type, member), __VA_ARGS__)

// Under #pragma pack. A constant expression has no addresses to be wrong.
#define RECS_UNALIGNED_FIELD(member, ...)                                                                    \
    (::std::is_constant_evaluated() ? RECS_FIELD(member, __VA_ARGS__)                                        \
                                    : RECS_PACKED_FIELD(member, __VA_ARGS__))

// A header that saves the type has a `private_shape` for it.
#define RECS_HAS_PRIVATE_PARTS static constexpr bool recs_has_private_parts = true;

#define RECS_PRIVATE_FIELD(place, ...) recs_visit.template recs_private_field<place>(recs_record, __VA_ARGS__)

#define RECS_BASE(base, text) recs_visit.template recs_base<struct recs_type::base>(recs_record, text)

// No reference binds to a bit-field, so it comes as a value and a setter that says whether a value fitted.
#define RECS_BIT_FIELD(member, ...)                                                                          \
    recs_visit.recs_bit_field(                                                                               \
        recs_record, static_cast<decltype(recs_record.member)>(recs_record.member),                          \
        [](auto& recs_target, auto recs_value) {                                                             \
            recs_target.member = recs_value;                                                                 \
            return recs_target.member == recs_value;                                                         \
        },                                                                                                   \
        __VA_ARGS__)

// A union of differing types, by its number in RECS_MEMBERS.
#define RECS_UNION(number) recs_visit.template recs_union<number>(recs_record)

#define RECS_MEMBERS(...)                                                                                    \
    template <class recs_type, class recs_visitor>                                                           \
    static void recs_members(recs_visitor& recs_visit) {                                                     \
        __VA_ARGS__;                                                                                         \
    }

// `number` is that of the union which it lies in, or 0, and `alternative` the member of that union which
// leads to it. A `shadowed` member is one that reflection leaves out.
#define RECS_MEMBER(member, number, alternative, shadowed, ...)                                              \
    recs_visit.template recs_member<number, decltype(recs_type::member)>(                                    \
        offsetof(recs_type, member), alternative, shadowed, {__VA_ARGS__})

#define RECS_BIT_MEMBER(member, number, alternative, shadowed, ...)                                          \
    recs_visit.template recs_bit_member<number, decltype(recs_type::member)>(                                \
        [](auto& recs_target, auto recs_value) { recs_target.member = recs_value; }, alternative, shadowed,  \
        {__VA_ARGS__})

// A member of a named union that is not public. It may have any of the union's bits.
#define RECS_HIDDEN_MEMBER(name) recs_visit.recs_hidden_member({name})

#define RECS_LEAVE_IT_OUT                                                                                    \
    "mark the component or resource 'saved = false', which also drops it out of snapshots and rollback"

#define RECS_REFUSE_TO_SAVE(message)                                                                         \
    template <class recs_owner>                                                                              \
    static constexpr void recs_require_portable() {                                                          \
        static_assert(::std::is_void_v<recs_owner>, message);                                                \
    }

// Of format 1, whose message ends by advising 'saved = false'.
#define RECS_UNPORTABLE(message)                                                                             \
    RECS_REFUSE_TO_SAVE(message ", which also drops it out of snapshots and rollback; or regenerate this "   \
                                "header, since more types can be saved now")

#define RECS_NEEDS_CODEC(message)                                                                            \
    RECS_REFUSE_TO_SAVE(message "; specialise recs::codec for it, or " RECS_LEAVE_IT_OUT)

#define RECS_CODECS(...)                                                                                     \
    template <class recs_type, class recs_owner>                                                             \
    static constexpr void recs_require_codecs() {                                                            \
        __VA_ARGS__;                                                                                         \
    }

#define RECS_CODEC_FOR_FIELD(member, message)                                                                \
    static_assert(::recs::detail::is_savable<decltype(recs_type::member)>::recs_value,                       \
                  message "; specialise recs::codec for that, or " RECS_LEAVE_IT_OUT)

#define RECS_ENUMERATORS(...)                                                                                \
    template <class recs_type, class recs_visitor>                                                           \
    static constexpr void recs_enumerators(recs_visitor& recs_visit) {                                       \
        __VA_ARGS__;                                                                                         \
    }

#define RECS_ENUMERATOR(enumerator, text) recs_visit(text, recs_type::enumerator)
