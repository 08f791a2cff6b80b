#include "check/settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "model/code.h"
#include "model/limits.h"

namespace recs::gen::check {
namespace {

using model::max_capacity;
using unchecked::value_kind;

std::string equals_condition(const std::string& expression, std::int64_t value) {
    return fmt::format("static_cast<long long>({}) == {}", expression, model::integer_literal(value));
}

void add_check(schema_draft& schema, const unchecked::declaration& owner, const unchecked::argument& argument,
               std::string condition) {
    if (argument.repeatable) {
        schema.model.argument_checks.push_back({owner.scope, std::move(condition)});
    }
}

std::string group_enum_problem(const unchecked::type& type, const std::string& code) {
    if (type.kind != unchecked::type_kind::enumeration) {
        return "is not an enum";
    }
    if (type.enumerators.empty()) {
        return "has no enumerators";
    }
    if (std::any_of(type.enumerators.begin(), type.enumerators.end(),
                    [](const auto& e) { return e.too_large; })) {
        return "has a value above 2^63 - 1";
    }
    return code.empty() ? "cannot be named from outside" : "";
}

std::optional<std::size_t> group_with_value(const model::schema& schema, std::int64_t value) {
    const auto match =
        std::lower_bound(schema.groups.begin(), schema.groups.end(), value,
                         [](const model::group& group, std::int64_t v) { return group.value < v; });
    if (match == schema.groups.end() || match->value != value) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(match - schema.groups.begin());
}

}  // namespace

void read_capacity(const context& ctx, schema_draft& schema) {
    const unchecked::declaration& source = ctx.declaration(schema.source);
    const unchecked::argument* argument = find_argument(source, attribute_kind::schema, "entity_capacity");
    if (argument == nullptr || argument->value.kind == value_kind::invalid) {
        return;
    }
    const unchecked::value& value = argument->value;
    if (value.kind != value_kind::integer && value.kind != value_kind::enumerator) {
        ctx.problems.error(
            "invalid-capacity", argument->where,
            fmt::format("the capacity of '{}', '{}', is not an integer", source.name, argument->expanded),
            {fix("write a whole number, such as 1'000'000")});
    } else if (value.number < 1 || value.number > max_capacity) {
        ctx.problems.error("invalid-capacity", argument->where,
                           fmt::format("the capacity of '{}', '{}', is too {}", source.name,
                                       argument->expanded, value.number < 1 ? "small" : "large"),
                           {fix(fmt::format("choose one from 1 to 2^30 ({})", max_capacity))});
    } else {
        schema.model.capacity = static_cast<std::uint32_t>(value.number);
        add_check(schema, source, *argument,
                  value.kind == value_kind::integer
                      ? fmt::format("({}) == {}", argument->written, value.number)
                      : equals_condition(argument->written, value.number));
    }
}

void read_group_enum(const context& ctx, schema_draft& schema) {
    const unchecked::declaration& source = ctx.declaration(schema.source);
    const unchecked::argument* argument = find_argument(source, attribute_kind::schema, "group_enum");
    schema.model.groups = {{}};
    schema.groups_known = argument == nullptr && !source.broken;
    if (argument == nullptr || argument->value.kind != value_kind::type) {
        return;
    }
    const unchecked::type& type = ctx.type(argument->value.type);
    const std::string& code = argument->value.text;
    if (const std::string problem = group_enum_problem(type, code); !problem.empty()) {
        ctx.problems.error("invalid-group-enum", argument->where,
                           fmt::format("the group_enum '{}' {}", argument->expanded, problem),
                           {fix("name a public enum like 'enum class Group { Input, Update, Draw };'")});
        return;
    }
    schema.groups_known = true;
    schema.group_enum = argument->value.type;
    schema.model.group_enum_code = code;
    std::map<std::int64_t, std::string> names;
    for (const unchecked::enumerator& each : type.enumerators) {
        names.emplace(each.value, each.name);
        schema.model.argument_checks.push_back(
            {{},
             equals_condition(fmt::format("{}::{}", code.substr(code.find(':')), each.name), each.value)});
    }
    schema.model.groups.clear();
    for (const auto& [value, name] : names) {
        schema.model.groups.push_back({name, value});
    }
    schema.default_group = *group_with_value(schema.model, type.enumerators.front().value);
}

bool read_flag(schema_draft& schema, const unchecked::declaration& owner, attribute_kind kind,
               std::string_view name, bool otherwise) {
    const unchecked::argument* argument = find_argument(owner, kind, name);
    if (argument == nullptr) {
        return otherwise;
    }
    const bool value = argument->value.number != 0;
    if (argument->written != "true" && argument->written != "false") {
        add_check(schema, owner, *argument,
                  fmt::format("{}static_cast<bool>({})", value ? "" : "!", argument->written));
    }
    return value;
}

bool read_fresh(const context& ctx, schema_draft& schema, const unchecked::declaration& owner,
                attribute_kind kind) {
    const bool fresh = read_flag(schema, owner, kind, "fresh", schema.fresh);
    const unchecked::argument* argument = find_argument(owner, kind, "fresh");
    if (!fresh && schema.model.packed && argument->value.kind != value_kind::invalid) {
        ctx.problems.error(
            "packed-needs-fresh", argument->where,
            fmt::format("'{}' says 'fresh = false', but in the packed schema '{}' every component is fresh",
                        owner.name, schema.model.name),
            {fix("remove 'fresh = false', or remove 'packed' from the schema")});
    }
    return fresh || schema.model.packed;
}

void require_fresh(const context& ctx, model::component& component, const unchecked::declaration& source,
                   std::string_view subject) {
    const unchecked::argument* argument = find_argument(source, attribute_kind::component, "fresh");
    if (!component.fresh && argument != nullptr) {
        ctx.problems.error("component-needs-fresh", argument->where,
                           fmt::format("'{}' says 'fresh = false', but {} has no value while it is absent",
                                       source.name, subject),
                           {fix("remove 'fresh = false'")});
    }
    component.fresh = true;
}

std::optional<std::uint32_t> read_keep(const context& ctx, schema_draft& schema,
                                       const unchecked::declaration& owner) {
    const unchecked::argument* argument = find_argument(owner, attribute_kind::event, "keep");
    if (argument == nullptr) {
        return std::nullopt;
    }
    const unchecked::value& value = argument->value;
    if ((value.kind != value_kind::integer && value.kind != value_kind::enumerator) || value.number < 1 ||
        value.number > model::max_keep) {
        ctx.problems.error(
            "invalid-keep", argument->where,
            fmt::format("event '{}' cannot be kept for '{}' ticks", owner.name, argument->expanded),
            {fix("write a whole number from 1 to 2^30")});
        return std::nullopt;
    }
    add_check(schema, owner, *argument, equals_condition(argument->written, value.number));
    return static_cast<std::uint32_t>(value.number);
}

std::optional<std::size_t> read_group(const context& ctx, schema_draft& schema,
                                      const unchecked::declaration& owner,
                                      const unchecked::argument& argument) {
    const unchecked::value& value = argument.value;
    if (!schema.groups_known || value.kind == value_kind::invalid) {
        return std::nullopt;
    }
    if (!schema.group_enum) {
        ctx.problems.error("group-without-enum", argument.where,
                           fmt::format("'{}' names the group '{}', but schema '{}' has no group_enum",
                                       owner.name, argument.expanded, schema.model.name),
                           {{schema.model.where, "add 'group_enum = ...' to the schema"}});
        return std::nullopt;
    }
    const auto group = value.kind == value_kind::enumerator && value.type == schema.group_enum
                           ? group_with_value(schema.model, value.number)
                           : std::nullopt;
    if (group) {
        add_check(schema, owner, argument, equals_condition(argument.written, value.number));
    } else {
        const std::string& name = ctx.type(*schema.group_enum).name;
        ctx.problems.error(
            "invalid-group", argument.where,
            fmt::format("the group of '{}', '{}', is not an enumerator of '{}'", owner.name,
                        argument.expanded, name),
            {fix(fmt::format("write one such as '{}::{}'", name, schema.model.groups[0].name))});
    }
    return group;
}

}  // namespace recs::gen::check
