// One row for each kind of parameter: how it is written, where it is allowed, and what it means beyond
// its uses. Other code asks the row, and does not branch on the kind.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "model/use.h"

namespace recs::gen::model {

enum class parameter_kind {
    component,
    resource,
    index,
    cursor,
    count,
    entity,
    view,
    commands,
    optional,
    with,
    without,
    any_of,
    added,
    changed,
    removed,
    send,
    inbox,
    events,
    reduce,
    target,
    linked,
    number_of_kinds,  // Stays last, so that the table below is checked against every kind.
};

// How the type is written, which decides how it is lowered into uses and how it is spelt again.
enum class parameter_form {
    marked_reference,  // A reference to the user's own component or resource. One use.
    plain_value,       // No template arguments, by value. No use.
    view,              // A list of terms, by value or by reference. One use for each.
    output,            // Marked types, by mutable reference. One use for each, like `each`.
    marked_pointer,    // A pointer to the user's own component. One use.
    filter,            // Components, by value. One use for each, like `each`.
    event_range,       // An event, by value or by reference. One use, like `each`.
    link_target,       // A link and a component, passed like a view. One use for each.
    link_holders,      // A link and a list of terms, passed like a view. One use for each.
};

// A system that visits entities may take every kind.
struct parameter_rule {
    parameter_kind kind;
    std::string_view name;      // In the JSON.
    std::string_view spelling;  // Of its type, inside namespace recs. Empty for the user's own types.
    parameter_form form;
    bool allowed_in_once_system;
    bool allowed_in_hook;  // After the component that the hook watches.

    bool allowed_in_condition = false;  // So long as it writes nothing.
    bool needs_live_entity = false;     // It has no value in an unused slot, which a rejection alone matches.
    bool needs_one_thread = false;      // Its value comes from a walk over all the matches.
    bool counts_matches = false;        // So the matches must be settled before the pass begins.
    bool queues_commands = false;       // A function has one queue at most.
    bool points_into_scene = false;     // So a value that holds one can reach a scene.
    use each = {};                      // All but the id of the use that each template argument gives.

    // Its first use is then that of the link.
    [[nodiscard]] constexpr bool follows_link() const {
        return form == parameter_form::link_target || form == parameter_form::link_holders;
    }

    [[nodiscard]] constexpr bool has_terms() const { return form == parameter_form::view || follows_link(); }
};

constexpr parameter_rule filter_rule(parameter_kind kind, std::string_view spelling, match matched,
                                     watch watched) {
    return {.kind = kind,
            .name = spelling,
            .spelling = spelling,
            .form = parameter_form::filter,
            .allowed_in_once_system = false,
            .allowed_in_hook = false,
            .each = {{datum_kind::component}, reach::own_entity, matched, access::none, watched}};
}

// clang-format off
inline constexpr parameter_rule parameter_rules[] = {
    {.kind = parameter_kind::component, .name = "component", .spelling = "",
     .form = parameter_form::marked_reference, .allowed_in_once_system = false, .allowed_in_hook = false},
    {.kind = parameter_kind::resource, .name = "resource", .spelling = "",
     .form = parameter_form::marked_reference, .allowed_in_once_system = true, .allowed_in_hook = true,
     .allowed_in_condition = true},
    {.kind = parameter_kind::index, .name = "index", .spelling = "index",
     .form = parameter_form::plain_value, .allowed_in_once_system = false, .allowed_in_hook = true},
    {.kind = parameter_kind::cursor, .name = "cursor", .spelling = "cursor",
     .form = parameter_form::plain_value, .allowed_in_once_system = false, .allowed_in_hook = false,
     .needs_one_thread = true},
    {.kind = parameter_kind::count, .name = "count", .spelling = "count",
     .form = parameter_form::plain_value, .allowed_in_once_system = false, .allowed_in_hook = false,
     .needs_one_thread = true, .counts_matches = true},
    {.kind = parameter_kind::entity, .name = "entity", .spelling = "entity",
     .form = parameter_form::plain_value, .allowed_in_once_system = false, .allowed_in_hook = true,
     .needs_live_entity = true},
    {.kind = parameter_kind::view, .name = "view", .spelling = "view",
     .form = parameter_form::view, .allowed_in_once_system = true, .allowed_in_hook = true,
     .allowed_in_condition = true, .points_into_scene = true},
    {.kind = parameter_kind::commands, .name = "commands", .spelling = "commands",
     .form = parameter_form::output, .allowed_in_once_system = true, .allowed_in_hook = true,
     .queues_commands = true, .points_into_scene = true,
     .each = {{datum_kind::component}, reach::any_entity, match::optional, access::append}},
    {.kind = parameter_kind::optional, .name = "optional", .spelling = "",
     .form = parameter_form::marked_pointer, .allowed_in_once_system = false, .allowed_in_hook = false},
    filter_rule(parameter_kind::with, "with", match::required, watch::none),
    filter_rule(parameter_kind::without, "without", match::rejected, watch::none),
    filter_rule(parameter_kind::any_of, "any_of", match::one_of, watch::none),
    filter_rule(parameter_kind::added, "added", match::required, watch::added),
    filter_rule(parameter_kind::changed, "changed", match::required, watch::changed),
    filter_rule(parameter_kind::removed, "removed", match::rejected, watch::removed),
    {.kind = parameter_kind::send, .name = "send", .spelling = "send",
     .form = parameter_form::output, .allowed_in_once_system = true, .allowed_in_hook = true,
     .points_into_scene = true,
     .each = {{datum_kind::event}, reach::any_entity, match::optional, access::append}},
    {.kind = parameter_kind::inbox, .name = "inbox", .spelling = "inbox",
     .form = parameter_form::event_range, .allowed_in_once_system = false, .allowed_in_hook = false,
     .points_into_scene = true,
     .each = {{datum_kind::event}, reach::own_entity, match::required, access::read}},
    {.kind = parameter_kind::events, .name = "events", .spelling = "events",
     .form = parameter_form::event_range, .allowed_in_once_system = true, .allowed_in_hook = false,
     .points_into_scene = true,
     .each = {{datum_kind::event}, reach::any_entity, match::optional, access::read}},
    {.kind = parameter_kind::reduce, .name = "reduce", .spelling = "reduce",
     .form = parameter_form::output, .allowed_in_once_system = false, .allowed_in_hook = false,
     .points_into_scene = true,
     .each = {{datum_kind::resource}, reach::any_entity, match::required, access::reduce}},
    {.kind = parameter_kind::target, .name = "target", .spelling = "target",
     .form = parameter_form::link_target, .allowed_in_once_system = false, .allowed_in_hook = true,
     .points_into_scene = true},
    {.kind = parameter_kind::linked, .name = "linked", .spelling = "linked",
     .form = parameter_form::link_holders, .allowed_in_once_system = false, .allowed_in_hook = true,
     .points_into_scene = true},
};
// clang-format on

constexpr bool has_a_row_for_each_kind() {
    std::size_t rows = 0;
    for (const parameter_rule& rule : parameter_rules) {
        if (static_cast<std::size_t>(rule.kind) != rows++) {
            return false;
        }
    }
    return rows == static_cast<std::size_t>(parameter_kind::number_of_kinds);
}

static_assert(has_a_row_for_each_kind(),
              "each parameter_kind needs one row in parameter_rules, in the same order");

constexpr const parameter_rule& rule_of(parameter_kind kind) {
    return parameter_rules[static_cast<std::size_t>(kind)];
}

inline constexpr std::string_view runtime_prefix = "recs::";

// "recs::cursor"
inline std::string qualified_spelling(const parameter_rule& rule) {
    return std::string(runtime_prefix).append(rule.spelling);
}

// The row of a type such as "recs::cursor", or null.
constexpr const parameter_rule* rule_spelled(std::string_view qualified_name) {
    for (const parameter_rule& rule : parameter_rules) {
        if (!rule.spelling.empty() && qualified_name.starts_with(runtime_prefix) &&
            qualified_name.substr(runtime_prefix.size()) == rule.spelling) {
            return &rule;
        }
    }
    return nullptr;
}

}  // namespace recs::gen::model
