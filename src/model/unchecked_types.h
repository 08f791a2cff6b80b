// The types that marked declarations lead to, as a graph with aliases resolved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/position.h"
#include "model/shape.h"

namespace recs::gen::model::unchecked {

using type_id = std::size_t;
using declaration_id = std::size_t;

struct type_use {
    type_id id = 0;
    bool is_const = false;
    bool is_volatile = false;
};

enum class type_kind {
    nothing,
    boolean,
    index,  // std::uint32_t
    integer,
    floating,
    enumeration,
    pointer,
    lvalue_reference,
    rvalue_reference,
    array,
    record,
    other,
};

enum class library { user, standard, runtime };

// What only a compiler can tell.
struct type_traits {
    bool aggregate = true;
    bool trivially_copyable = true;
    bool assignable = true;
    bool brace_constructible = true;
    bool value_constructible = true;
    bool movable = true;  // By construction and by assignment.
    bool empty = true;
};

struct data_member {
    std::string name;  // Empty for an anonymous struct or union.
    type_use type;
    position where;
    bool is_public = true;
    bool bit_field = false;
    bool fills_parent = false;  // As wide as the whole record.
    std::optional<declaration_id> marked;
    bool is_mutable = false;
    packing packed = packing::none;
};

struct base_class {
    std::optional<type_id> type;  // Empty when libclang cannot tell which class it is.
    position where;
    bool is_public = true;
};

struct enumerator {
    std::string name;
    std::int64_t value = 0;  // Not read inside a template.
    bool too_large = false;
};

struct type {
    type_kind kind = type_kind::other;
    std::string name;  // Qualified, without template arguments: "std::vector". Empty when unnamed.
    library origin = library::user;
    std::optional<type_use> element;  // Of a pointer, reference or array.
    std::size_t length = 0;           // Of an array.
    bool from_template = false;       // A specialisation or a member of one.
    std::vector<type_use> arguments;  // The template arguments that are types.
    bool is_union = false;
    bool defined = false;  // Of a record: its size, fields and bases were read.
    std::size_t size = 0;
    std::vector<data_member> fields;
    std::vector<base_class> bases;
    std::vector<enumerator> enumerators;
    // Past max_nesting, nothing inside it is read.
    bool too_deep = false;
    std::string deepest_member;      // Of a record that is too deep.
    bool has_codec = false;          // The headers specialise recs::codec for it.
    std::optional<type_id> encoded;  // What that saves instead, if it is a class or an enum.
};

}  // namespace recs::gen::model::unchecked
