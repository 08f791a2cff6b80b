// Random flat types, as a description that can be edited and printed.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "runtime/random/dice.h"

namespace random_types {

using reference::dice;

enum class form { integer, boolean, floating, handle, enumeration, array, structure, choice };

// Ids stay through every edit, so they say what is the same thing in two versions.
struct member {
    int id = 0;
    std::size_t type = 0;
    unsigned bits = 0;  // Of a bit-field.
    bool anonymous = false;
    bool renamed = false;
};

struct enumerator {
    int id = 0;
    int value = 0;
    bool renamed = false;
};

struct type {
    form is = form::integer;
    unsigned bits = 0;  // Of a number or an enum.
    bool is_signed = false;
    bool in_template = false;
    bool packed = false;
    bool standard_array = false;
    std::size_t element = 0;
    std::size_t length = 0;
    std::vector<member> members;
    std::vector<enumerator> enumerators;
};

// One component. Types refer to each other by index, and only the members of one union share a type.
struct component {
    std::vector<type> types;
    std::size_t root = 0;
    int next_id = 0;
    // A handle has a constructor, which takes away that of a union around it. So none is made for one.
    bool may_be_in_union = false;

    std::size_t add(type next);
    // Whether it is a union whose members differ in type, which is saved byte for byte.
    [[nodiscard]] bool is_mixed(const type& which) const;
};

type random_number(dice& roll);
member random_member(component& owner, dice& roll, int depth);
component random_component(dice& roll);

}  // namespace random_types
