// How large a schema may be. docs/errors.md gives the same numbers.
#pragma once

#include <cstddef>
#include <cstdint>

namespace recs::gen::model {

// Of each, in one schema. Past this the generator fails at once, and spares the user a very long build.
inline constexpr std::size_t max_components_or_systems = 4096;

// Clang's time for a name grows steeply with the number of classes around it.
inline constexpr std::size_t max_hierarchy_depth = 32;

// Of types inside each other, and of scopes around a marked declaration. The rules recurse this deep, and
// generated code must stay below the 256 nested brackets that Clang allows.
inline constexpr std::size_t max_nesting = 200;

// An index has 32 bits, and this leaves room for sums of indices and for values that mean "none".
inline constexpr std::int64_t max_capacity = std::int64_t{1} << 30;

// How many ticks an event may wait for a reader. A save holds its age in 32 bits.
inline constexpr std::int64_t max_keep = std::int64_t{1} << 30;

}  // namespace recs::gen::model
