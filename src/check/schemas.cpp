// Schemas, their arguments, and which declarations belong to each.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "check/context.h"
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

void check_empty(const context& ctx, const unchecked::declaration& source) {
    if (source.kind != unchecked::declaration_kind::structure) {
        return;
    }
    const unchecked::type& type = ctx.type(source.type);
    if (!type.fields.empty()) {
        ctx.problems.error("schema-not-empty", type.fields[0].where,
                           fmt::format("schema '{}' has the field '{}'", source.name, type.fields[0].name),
                           {fix("move the data to a [[recs::resource]]")});
    } else if (!type.bases.empty()) {
        ctx.problems.error("schema-not-empty", type.bases[0].where,
                           fmt::format("schema '{}' has a base class", source.name),
                           {fix("remove the base class")});
    }
}

schema_draft read_schema(const context& ctx, declaration_id id) {
    const unchecked::declaration& source = ctx.declaration(id);
    schema_draft schema;
    schema.source = id;
    static_cast<model::declaration&>(schema.model) = declaration_from(source);
    check_empty(ctx, source);
    read_capacity(ctx, schema);
    read_group_enum(ctx, schema);
    if (const unchecked::argument* argument =
            find_argument(source, attribute_kind::schema, "default_group")) {
        const auto group = read_group(ctx, schema, source, *argument);
        schema.default_group = group.value_or(0);
        schema.groups_known = schema.groups_known && (group || !schema.group_enum);
    }
    schema.pure = read_flag(schema, source, attribute_kind::schema, "pure", false);
    schema.relaxed = read_flag(schema, source, attribute_kind::schema, "relaxed", false);
    schema.fresh = schema.model.packed = read_flag(schema, source, attribute_kind::schema, "packed", false);
    schema.fresh = read_fresh(ctx, schema, source, attribute_kind::schema);
    return schema;
}

void report_no_schema(const context& ctx, const unchecked::declaration& source) {
    ctx.problems.error(
        "no-schema", source.where, fmt::format("'{}' belongs to no schema", source.name),
        {fix("declare 'struct [[recs::schema(entity_capacity = 1024)]] Schema {};' in its namespace or "
             "in one around it")});
}

}  // namespace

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

void find_schemas(context& ctx) {
    std::map<std::vector<std::string>, std::size_t> by_scope;
    for (declaration_id id = 0; id < ctx.states.size(); ++id) {
        if (ctx.states[id].role != role::schema) {
            continue;
        }
        const unchecked::declaration& source = ctx.declaration(id);
        const auto [entry, is_first] = by_scope.emplace(source.scope, ctx.schemas.size());
        if (is_first) {
            ctx.schemas.push_back(read_schema(ctx, id));
        } else if (source.kind == unchecked::declaration_kind::structure) {
            const model::schema& first = ctx.schemas[entry->second].model;
            ctx.problems.error(
                "duplicate-schema", source.where,
                fmt::format("'{}' is a second schema in the namespace of '{}'", source.name, first.name),
                {{first.where, "keep this one, or give each a namespace of its own"}});
        }
    }
    // The schema may be what an earlier error swallowed.
    const bool schema_lost = by_scope.empty() && ctx.problems.has_errors();
    bool reported = false;
    for (declaration_id id = 0; id < ctx.states.size(); ++id) {
        declaration_state& state = ctx.states[id];
        if (state.role == role::none || state.role == role::schema || state.role == role::field) {
            continue;
        }
        std::vector<std::string> scope = ctx.declaration(id).scope;
        while (!scope.empty() && !by_scope.contains(scope)) {
            scope.pop_back();
        }
        if (const auto entry = by_scope.find(scope); entry != by_scope.end()) {
            state.schema = entry->second;
            ctx.schemas[entry->second].members.push_back(id);
        } else if (std::exchange(state.valid, false) && !schema_lost && !(by_scope.empty() && reported)) {
            report_no_schema(ctx, ctx.declaration(id));
            reported = true;
        }
    }
    if (by_scope.empty() && !ctx.problems.has_errors()) {
        ctx.problems.error(
            "no-schema", ctx.input.start, "the headers declare no schema",
            {fix("declare 'struct [[recs::schema(entity_capacity = 1024)]] Schema {};', and check that "
                 "no #if hides it")});
    }
}

}  // namespace recs::gen::check
