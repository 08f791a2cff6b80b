// The components and resources that snapshots, checksums and saves keep: those that are not `saved = false`.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <type_traits>

#include "recs/detail/schema/fields.h"
#include "recs/detail/schema/schema_layout.h"
#include "recs/detail/storage/links.h"

namespace recs::detail {

// The name in saves, then earlier ones.
template <class Schema, class Stored>
std::span<const char* const> saved_names() {
    const auto& names = stored_as<Schema, Stored>::recs_names;
    return {names + 1, std::extent_v<std::remove_reference_t<decltype(names)>> - 1};
}

template <class Schema, class... Cs>
constexpr std::array<bool, sizeof...(Cs) + 1> saved_flags(list<Cs...>) {
    return {stored_as<Schema, Cs>::saved...};
}

template <class Schema, class... Ts>
constexpr std::uint32_t count_saved(list<Ts...> types) {
    std::uint32_t count = 0;
    for (const bool saved : saved_flags<Schema>(types)) {
        count += saved ? 1U : 0U;
    }
    return count;
}

// Calls f(std::type_identity<T>{}) for each of them among the types.
template <class Schema, class Types, class F>
void for_each_saved(Types types, F&& f) {
    if constexpr (count_saved<Schema>(Types{}) == Types::size) {
        for_each_type(types, f);  // The usual case, with one function less to compile for each type.
    } else {
        for_each_type(types, [&]<class T>([[maybe_unused]] std::type_identity<T> type) {
            if constexpr (stored_as<Schema, T>::saved) {
                f(type);
            }
        });
    }
}

// By component.
template <class Schema>
RECS_PER_LIBRARY inline constexpr auto saved_components =
    saved_flags<Schema>(typename schema<Schema>::components{});

// Calls f(link_table).
template <class Schema, class F>
void for_each_saved_link(scene_tables tables, F&& f) {
    for_each_link(
        tables, [&](link_table link) { saved_components<Schema>[link.row().component] ? f(link) : void(); });
}

// False too when it fails, so that the assertion is the only error.
template <class Stored>
constexpr bool require_copyable() {
    constexpr bool copyable = std::is_copy_assignable_v<Stored> && std::is_copy_constructible_v<Stored>;
    static_assert(copyable,
                  "recs: a snapshot copies this component or resource, and it cannot be copied; make it "
                  "copyable, or mark it 'saved = false', which drops it out of rollback and of saves");
    return copyable;
}

// Calls f(std::type_identity<C>{}) for the saved managed components, which a snapshot copies one by one.
template <class Schema, class F>
void for_each_copied_object([[maybe_unused]] F&& f) {
    if constexpr (schema_layout<Schema>::parts.layout.has_managed) {
        for_each_saved<Schema>(typename schema<Schema>::components{},
                               [&]<class C>([[maybe_unused]] std::type_identity<C> type) {
                                   if constexpr (managed<C>) {
                                       if constexpr (require_copyable<C>()) {
                                           f(type);
                                       }
                                   }
                               });
    }
}

}  // namespace recs::detail
