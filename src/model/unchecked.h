// What the headers say, before any rule is applied.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/attributes.h"
#include "model/position.h"
#include "model/unchecked_types.h"

namespace recs::gen::model::unchecked {

enum class value_kind { invalid, boolean, integer, enumerator, type, functions, text, other };

struct value {
    value_kind kind = value_kind::invalid;
    std::int64_t number = 0;  // Saturated.
    type_id type = 0;         // Of an enumerator or a type.
    // A string; the code that names a type, if any does; or the compiler's reason for `invalid`.
    std::string text;
    std::vector<declaration_id> functions;  // The marked ones among the overloads, or all for `run_if`.
};

struct argument {
    std::string name;  // Empty when positional.
    argument_kind kind = argument_kind::constant;
    std::string expanded;
    std::string written;  // Before macro expansion. Empty when a macro made the whole argument.
    position where;
    unchecked::value value;
    bool repeatable = false;  // `written` has the same value in its namespace after the last header.
};

struct attribute {
    attribute_kind kind = attribute_kind::component;
    position where;
    std::vector<argument> arguments;
};

enum class declaration_kind {
    structure,
    enumeration,
    alias,
    function,
    member_function,
    field,
    templated,
    other
};

struct member_function {
    std::string name;
    position where;
    bool breaks_aggregate = false;  // A constructor or a virtual function.
};

// A field, with the traits that a struct would have if it held nothing else.
struct field_with_traits {
    std::string name;
    position where;
    type_traits traits;
    bool has_initializer = false;
};

struct parameter {
    type_use type;
    position where;
};

// All declarations of one entity, of which at least one has an attribute; or of one that `run_if` names.
struct declaration {
    declaration_kind kind = declaration_kind::other;
    std::string description;  // "a union", "a variable".
    std::string name;
    std::string code;  // Empty when no code outside can name it.
    position where;
    std::vector<std::string> scope;  // As in argument_check.
    std::vector<attribute> attributes;
    bool broken = false;  // An error about it was reported, and more would only be noise.

    // Of a struct, an enum or an alias. An alias has those of the type that it stands for.
    type_id type = 0;
    bool is_qualified = false;  // Const or volatile.
    bool defined = true;
    std::optional<declaration_id> enclosing;  // The nearest marked struct around it.
    type_traits traits;
    std::vector<field_with_traits> field_traits;  // Read only when `traits` lacks one, to name the cause.
    std::vector<member_function> member_functions;

    // Of a function.
    std::vector<parameter> parameters;
    type_use result;
    bool variadic = false;
    bool deleted = false;
    bool is_consteval = false;
    std::optional<std::size_t> body;

    [[nodiscard]] bool names_type() const {
        return kind == declaration_kind::structure || kind == declaration_kind::enumeration ||
               kind == declaration_kind::alias;
    }
};

struct side_effect {
    std::string what;  // "uses the mutable global 'game::score'".
    position where;
};

struct call {
    std::size_t body = 0;
    position where;
};

struct body {
    std::string name;
    std::optional<side_effect> effect;  // The first of its own.
    std::vector<call> calls;
};

struct program {
    std::vector<declaration> declarations;  // In the order of their first attribute, then those without.
    std::vector<type> types;
    std::vector<body> bodies;
    position start;  // Of the first header.
    // The first marked declaration with more than max_nesting around it. Nothing else is read then.
    std::optional<position> in_too_many_scopes;
};

}  // namespace recs::gen::model::unchecked
