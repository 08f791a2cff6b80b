// The attributes and their arguments.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace recs::gen::model {

enum class attribute_kind {
    component,
    resource,
    schema,
    system,
    after,
    before,
    once,
    pure,
    impure,
    on_set,
    on_reset,
    on_load,
    was,
    event,
    run_if,
    link,
    parents_first,
    children_first,
};

// In the order of attribute_kind.
inline constexpr std::array<std::string_view, 18> attribute_names{
    "component", "resource", "schema", "system", "after",         "before",
    "once",      "pure",     "impure", "on_set", "on_reset",      "on_load",
    "was",       "event",    "run_if", "link",   "parents_first", "children_first"};

constexpr std::string_view name_of(attribute_kind kind) {
    return attribute_names[static_cast<std::size_t>(kind)];
}

constexpr std::optional<attribute_kind> attribute_named(std::string_view name) {
    for (std::size_t i = 0; i < attribute_names.size(); ++i) {
        if (attribute_names[i] == name) {
            return static_cast<attribute_kind>(i);
        }
    }
    return std::nullopt;
}

// How the text of an argument is read.
enum class argument_kind { flag, constant, type, function, text };

struct argument_rule {
    attribute_kind attribute;
    std::string_view name;  // Empty for a positional argument.
    argument_kind kind;
    bool required = false;
    bool repeats = false;
};

inline constexpr std::array<argument_rule, 25> argument_rules{{
    {attribute_kind::component, "transient", argument_kind::flag},
    {attribute_kind::component, "saved", argument_kind::flag},
    {attribute_kind::component, "fresh", argument_kind::flag},
    {attribute_kind::component, "relaxed", argument_kind::flag},
    {attribute_kind::link, "tree", argument_kind::flag},
    {attribute_kind::link, "cascade", argument_kind::flag},
    {attribute_kind::resource, "saved", argument_kind::flag},
    {attribute_kind::resource, "relaxed", argument_kind::flag},
    {attribute_kind::event, "keep", argument_kind::constant},
    {attribute_kind::event, "saved", argument_kind::flag},
    {attribute_kind::event, "relaxed", argument_kind::flag},
    {attribute_kind::schema, "entity_capacity", argument_kind::constant, true},
    {attribute_kind::schema, "group_enum", argument_kind::type},
    {attribute_kind::schema, "default_group", argument_kind::constant},
    {attribute_kind::schema, "pure", argument_kind::flag},
    {attribute_kind::schema, "fresh", argument_kind::flag},
    {attribute_kind::schema, "packed", argument_kind::flag},
    {attribute_kind::schema, "relaxed", argument_kind::flag},
    {attribute_kind::system, "", argument_kind::constant},
    {attribute_kind::after, "", argument_kind::function, true, true},
    {attribute_kind::before, "", argument_kind::function, true, true},
    {attribute_kind::run_if, "", argument_kind::function, true, true},
    {attribute_kind::parents_first, "", argument_kind::type, true},
    {attribute_kind::children_first, "", argument_kind::type, true},
    {attribute_kind::was, "", argument_kind::text, true, true},
}};

}  // namespace recs::gen::model
