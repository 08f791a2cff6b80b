// The name of every error and warning. Users search for them, so they never change.
#pragma once

#include <algorithm>
#include <iterator>
#include <string_view>

namespace recs::gen::diagnostics {

// A test keeps this list and docs/errors.md the same.
inline constexpr std::string_view all_names[] = {
    // Reading the headers
    "unreadable-header",
    "compile-error",
    "builtin-headers-missing",
    "libclang-failed",
    "no-temporary-directory",
    "nesting-too-deep",
    // Attributes
    "unknown-attribute",
    "foreign-attribute",
    "cpp26-spelling",
    "malformed-attribute",
    "unreadable-attribute",
    "unknown-argument",
    "unexpected-argument",
    "missing-argument",
    "duplicate-argument",
    "invalid-argument",
    "misplaced-attribute",
    "shared-attribute",
    "conflicting-attributes",
    "orphan-attribute",
    "marked-template",
    "marked-member-function",
    "undefined-struct",
    "deleted-function",
    "consteval-function",
    "unnameable-declaration",
    // Schemas and groups
    "no-schema",
    "duplicate-schema",
    "schema-not-empty",
    "invalid-capacity",
    "packed-needs-fresh",
    "invalid-group-enum",
    "invalid-group",
    "group-without-enum",
    "foreign-type",
    "too-many-components",
    "too-many-systems",
    // Components and resources
    "component-not-aggregate",
    "component-not-trivially-copyable",
    "component-has-base",
    "component-has-member-function",
    "component-not-assignable",
    "component-not-constructible",
    "component-not-movable",
    "component-needs-fresh",
    "component-has-pointer",
    "hierarchy-too-deep",
    "resource-is-empty",
    "resource-has-base",
    "resource-has-member-function",
    "resource-not-constructible",
    "duplicate-saved-name",
    "invalid-alias",
    "duplicate-type",
    "invalid-keep",
    // Systems
    "parameter-by-value",
    "parameter-by-pointer",
    "invalid-parameter",
    "duplicate-parameter",
    "duplicate-commands",
    "invalid-term",
    "duplicate-term",
    "view-without-requirement",
    "invalid-return-type",
    "result-not-taken",
    "system-without-filter",
    "filter-never-matches",
    "entity-without-requirement",
    "once-takes-entity-data",
    "once-returns-value",
    "impure-body",
    "reduce-not-movable",
    // Conditions
    "unknown-condition",
    "invalid-condition",
    "invalid-condition-parameter",
    // Links
    "link-without-target",
    "link-has-children",
    "link-written",
    "not-a-link",
    "not-a-tree",
    // Order
    "unknown-system",
    "ambiguous-system",
    "order-on-itself",
    "foreign-system",
    "order-against-groups",
    "schedule-cycle",
    // Hooks
    "hook-without-component",
    "invalid-hook-parameter",
    "hook-view-writes",
    "hook-returns-value",
    "hook-never-runs",
};

// Never defined. It is not constexpr, so a call stops the compiler with this name in the message.
void name_is_not_in_all_names();

// Made from a string literal, which must be in all_names to compile.
class listed_name {
public:
    consteval listed_name(const char* text) : text_(text) {
        if (std::find(std::begin(all_names), std::end(all_names), text_) == std::end(all_names)) {
            name_is_not_in_all_names();
        }
    }

    [[nodiscard]] constexpr std::string_view text() const { return text_; }

private:
    std::string_view text_;
};

}  // namespace recs::gen::diagnostics
