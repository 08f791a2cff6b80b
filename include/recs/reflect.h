// The names and fields of components and resources. docs/reflection.md has examples.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <string_view>
#include <type_traits>

#include "recs/detail/schema/value_parts.h"
#include "recs/scene.h"

namespace recs {
namespace detail {

template <class T, class Schema>
constexpr std::string_view marked_name() {
    if constexpr (requires { stored_as<Schema, T>::recs_names; }) {
        return stored_as<Schema, T>::recs_names[0];
    } else if constexpr (std::is_void_v<Schema> && requires { any_mark(list<T>{}); }) {
        return decltype(any_mark(list<T>{}))::recs_names[0];
    } else {
        static_assert(never<T>,
                      "recs: name_of takes a component or resource; for a type that several schemas "
                      "mark, write name_of<T, Schema>");
        return {};
    }
}

template <class Schema, class Scene, class Target, class F>
void visit_components(Scene& owner, Target target, F& f) {
    const auto where = static_cast<std::conditional_t<std::is_same_v<Target, entity>, entity, index>>(target);
    for_each_type(typename schema<Schema>::components{}, [&]<class C>(std::type_identity<C>) {
        if (auto* const present = owner.template try_get<C>(where)) {
            f(marked_name<C, Schema>(), *present);
        }
    });
}

template <class Schema, class Scene, class F>
void visit_resources(Scene& owner, F& f) {
    for_each_type(typename schema<Schema>::resources{}, [&]<class R>(std::type_identity<R>) {
        f(marked_name<R, Schema>(), owner.template get<R>());
    });
}

}  // namespace detail

// Of a component or resource: "game::Health". Every name in this header is followed by a null byte.
// Only a type that has an alias in several schemas needs its schema.
template <class T, class Schema = void>
RECS_PER_LIBRARY inline constexpr std::string_view name_of =
    detail::marked_name<std::remove_cvref_t<T>, Schema>();

// What for_each_field takes: a component, a resource, or a class or std::pair inside one.
template <class T>
concept has_fields = detail::record_type<std::remove_reference_t<T>>;

// A C array, std::array or std::vector.
template <class T>
concept has_elements = detail::sequence_type<std::remove_reference_t<T>>;

// Calls f(name, field) for each public field. A bit-field comes as a copy, which is stored back.
template <class T, class F>
constexpr void for_each_field(T&& value, F&& f) {
    static_assert(has_fields<T>, "recs: for_each_field takes a component, a resource or a class inside one");
    if constexpr (has_fields<T>) {
        detail::walk_fields(
            value, [&](detail::name_list names, auto& field) { f(std::string_view{*names.begin()}, field); });
    }
}

// What for_each_part takes: all of the above, and the other containers, std::optional, std::variant,
// std::tuple, std::bitset and fixed-size Eigen matrices.
template <class T>
concept has_parts = detail::made_of_parts<std::remove_cvref_t<T>>;

// Calls f(name, part) for each field that a save sees, private ones too, or for each element. The name of an
// element is its number, and lasts only for the call.
template <class T, class F>
void for_each_part(T&& value, F&& f) {
    static_assert(has_parts<T>, "recs: for_each_part takes a type that satisfies recs::has_parts");
    if constexpr (has_parts<T>) {
        detail::walk_parts(value, [&](const char* name, auto& part) { f(std::string_view{name}, part); });
    }
}

// Calls f(name, value) for each enumerator of an enum that occurs in a component or resource.
template <class Enum, class F>
    requires std::is_enum_v<Enum>
constexpr void for_each_enumerator(F&& f) {
    auto visit = [&](std::string_view name, Enum value) { f(name, value); };
    detail::shape_of<Enum>::template recs_enumerators<Enum>(visit);
}

// The first enumerator with this value; empty when there is none.
template <class Enum>
    requires std::is_enum_v<Enum>
constexpr std::string_view enumerator_name(Enum value) {
    std::string_view found = "";  // NOLINT(readability-redundant-string-init): data() is never null.
    for_each_enumerator<Enum>(
        [&](std::string_view name, Enum each) { found = found.empty() && each == value ? name : found; });
    return found;
}

// Calls f(name, component) for each component of an entity, given by handle or index. Parents come first.
template <class Schema, class Target, class F>
void for_each_component(scene<Schema>& owner, Target target, F&& f) {
    detail::visit_components<Schema>(owner, target, f);
}

template <class Schema, class Target, class F>
void for_each_component(const scene<Schema>& owner, Target target, F&& f) {
    detail::visit_components<Schema>(owner, target, f);
}

// Calls f(name, resource).
template <class Schema, class F>
void for_each_resource(scene<Schema>& owner, F&& f) {
    detail::visit_resources<Schema>(owner, f);
}

template <class Schema, class F>
void for_each_resource(const scene<Schema>& owner, F&& f) {
    detail::visit_resources<Schema>(owner, f);
}

// Calls f(name, std::type_identity<C>{}), or f(std::type_identity<C>{}), or f.operator()<C>().
template <class Schema, class F>
constexpr void for_each_component_type(F&& f) {
    detail::for_each_type(typename detail::schema<Schema>::components{},
                          [&]<class C>(std::type_identity<C> type) {
                              if constexpr (std::is_invocable_v<F&, std::string_view, decltype(type)>) {
                                  f(name_of<C, Schema>, type);
                              } else if constexpr (std::is_invocable_v<F&, decltype(type)>) {
                                  f(type);
                              } else {
                                  f.template operator()<C>();
                              }
                          });
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
