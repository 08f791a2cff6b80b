// Searches of the type graph for what a value holds or can point to.
#pragma once

#include <optional>
#include <string>

#include "model/unchecked.h"

namespace recs::gen::check {

// The members that lead from a value of the type to a pointer or reference in it: ".body.next", or
// nothing if it is one itself. The heap memory of std::vector and std::string does not count.
std::optional<std::string> path_to_pointer(const model::unchecked::program& input,
                                           model::unchecked::type_id start);

// The same for a type that nests past the limit.
std::optional<std::string> path_to_deep_type(const model::unchecked::program& input,
                                             model::unchecked::type_id start);

// Whether a value holds no pointer and no mutable member.
bool is_self_contained(const model::unchecked::program& input, model::unchecked::type_id start);

// Whether some chain of members, pointers or template arguments ends in a scene, or a handle into one.
bool reaches_scene(const model::unchecked::program& input, model::unchecked::type_id start);

}  // namespace recs::gen::check
