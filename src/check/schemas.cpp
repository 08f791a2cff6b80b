// Schemas, their arguments, and which declarations belong to each.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "check/context.h"
#include "model/code.h"

namespace recs::gen::check {
namespace {

using unchecked::value_kind;

constexpr std::int64_t largest_capacity = std::int64_t{1} << 30;

std::string has_value(const std::string& expression, std::int64_t value) {
    return fmt::format("static_cast<long long>({}) == {}", expression, model::integer_literal(value));
}

void add_check(schema_draft& schema, const unchecked::declaration& owner, const unchecked::argument& argument,
               std::string condition) {
    if (argument.repeatable) {
        schema.model.argument_checks.push_back({owner.scope, std::move(condition)});
    }
}

void read_capacity(const context& in, schema_draft& schema) {
    const unchecked::declaration& source = in.declaration(schema.source);
    const unchecked::argument* argument = find_argument(source, attribute_kind::schema, "entity_capacity");
    if (argument == nullptr || argument->value.kind == value_kind::invalid) {
        return;
    }
    const unchecked::value& value = argument->value;
    if (value.kind != value_kind::integer && value.kind != value_kind::enumerator) {
        in.problems.error(
            "invalid-capacity", argument->where,
            fmt::format("the capacity of '{}', '{}', is not an integer", source.name, argument->expanded),
            {fix("write a whole number, such as 1'000'000")});
    } else if (value.number < 1 || value.number > largest_capacity) {
        in.problems.error("invalid-capacity", argument->where,
                          fmt::format("the capacity of '{}', '{}', is too {}", source.name,
                                      argument->expanded, value.number < 1 ? "small" : "large"),
                          {fix(fmt::format("choose one from 1 to 2^30 ({})", largest_capacity))});
    } else {
        schema.model.capacity = static_cast<std::uint32_t>(value.number);
        add_check(schema, source, *argument,
                  value.kind == value_kind::integer
                      ? fmt::format("({}) == {}", argument->written, value.number)
                      : has_value(argument->written, value.number));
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

void read_group_enum(const context& in, schema_draft& schema) {
    const unchecked::declaration& source = in.declaration(schema.source);
    const unchecked::argument* argument = find_argument(source, attribute_kind::schema, "group_enum");
    schema.model.groups = {{}};
    schema.groups_known = argument == nullptr && !source.broken;
    if (argument == nullptr || argument->value.kind != value_kind::type) {
        return;
    }
    const unchecked::type& type = in.type(argument->value.type);
    const std::string& code = argument->value.text;
    if (const std::string problem = group_enum_problem(type, code); !problem.empty()) {
        in.problems.error("invalid-group-enum", argument->where,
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
            {{}, has_value(fmt::format("{}::{}", code.substr(code.find(':')), each.name), each.value)});
    }
    schema.model.groups.clear();
    for (const auto& [value, name] : names) {
        schema.model.groups.push_back({name, value});
    }
    schema.default_group = *group_with_value(schema.model, type.enumerators.front().value);
}

void check_empty(const context& in, const unchecked::declaration& source) {
    if (source.kind != unchecked::declaration_kind::structure) {
        return;
    }
    const unchecked::type& type = in.type(source.type);
    if (!type.fields.empty()) {
        in.problems.error("schema-not-empty", type.fields[0].where,
                          fmt::format("schema '{}' has the field '{}'", source.name, type.fields[0].name),
                          {fix("move the data to a [[recs::resource]]")});
    } else if (!type.bases.empty()) {
        in.problems.error("schema-not-empty", type.bases[0].where,
                          fmt::format("schema '{}' has a base class", source.name),
                          {fix("remove the base class")});
    }
}

schema_draft read_schema(const context& in, declaration_id id) {
    const unchecked::declaration& source = in.declaration(id);
    schema_draft schema;
    schema.source = id;
    static_cast<model::declaration&>(schema.model) = name_and_place(source);
    check_empty(in, source);
    read_capacity(in, schema);
    read_group_enum(in, schema);
    if (const unchecked::argument* argument =
            find_argument(source, attribute_kind::schema, "default_group")) {
        const auto group = read_group(in, schema, source, *argument);
        schema.default_group = group.value_or(0);
        schema.groups_known = schema.groups_known && (group || !schema.group_enum);
    }
    schema.pure = read_flag(schema, source, attribute_kind::schema, "pure", false);
    return schema;
}

void no_schema(const context& in, const unchecked::declaration& source) {
    in.problems.error(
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

std::optional<std::size_t> read_group(const context& in, schema_draft& schema,
                                      const unchecked::declaration& owner,
                                      const unchecked::argument& argument) {
    const unchecked::value& value = argument.value;
    if (!schema.groups_known || value.kind == value_kind::invalid) {
        return std::nullopt;
    }
    if (!schema.group_enum) {
        in.problems.error("group-without-enum", argument.where,
                          fmt::format("'{}' names the group '{}', but schema '{}' has no group_enum",
                                      owner.name, argument.expanded, schema.model.name),
                          {{schema.model.where, "add 'group_enum = ...' to the schema"}});
        return std::nullopt;
    }
    const auto group = value.kind == value_kind::enumerator && value.type == schema.group_enum
                           ? group_with_value(schema.model, value.number)
                           : std::nullopt;
    if (group) {
        add_check(schema, owner, argument, has_value(argument.written, value.number));
    } else {
        const std::string& name = in.type(*schema.group_enum).name;
        in.problems.error(
            "invalid-group", argument.where,
            fmt::format("the group of '{}', '{}', is not an enumerator of '{}'", owner.name,
                        argument.expanded, name),
            {fix(fmt::format("write one such as '{}::{}'", name, schema.model.groups[0].name))});
    }
    return group;
}

void find_schemas(context& in) {
    std::map<std::vector<std::string>, std::size_t> by_scope;
    for (declaration_id id = 0; id < in.subjects.size(); ++id) {
        if (in.subjects[id].role != role::schema) {
            continue;
        }
        const unchecked::declaration& source = in.declaration(id);
        const auto [entry, is_first] = by_scope.emplace(source.scope, in.schemas.size());
        if (is_first) {
            in.schemas.push_back(read_schema(in, id));
        } else if (source.kind == unchecked::declaration_kind::structure) {
            const model::schema& first = in.schemas[entry->second].model;
            in.problems.error(
                "duplicate-schema", source.where,
                fmt::format("'{}' is a second schema in the namespace of '{}'", source.name, first.name),
                {{first.where, "keep this one, or give each a namespace of its own"}});
        }
    }
    // The schema may be what an earlier error swallowed.
    const bool schema_lost = by_scope.empty() && in.problems.has_errors();
    bool told = false;
    for (declaration_id id = 0; id < in.subjects.size(); ++id) {
        subject& self = in.subjects[id];
        if (self.role == role::none || self.role == role::schema || self.role == role::field) {
            continue;
        }
        std::vector<std::string> scope = in.declaration(id).scope;
        while (!scope.empty() && !by_scope.contains(scope)) {
            scope.pop_back();
        }
        if (const auto entry = by_scope.find(scope); entry != by_scope.end()) {
            self.schema = entry->second;
            in.schemas[entry->second].members.push_back(id);
        } else if (std::exchange(self.sound, false) && !schema_lost && !(by_scope.empty() && told)) {
            no_schema(in, in.declaration(id));
            told = true;
        }
    }
    if (by_scope.empty() && !in.problems.has_errors()) {
        in.problems.error(
            "no-schema", in.input.start, "the headers declare no schema",
            {fix("declare 'struct [[recs::schema(entity_capacity = 1024)]] Schema {};', and check that "
                 "no #if hides it")});
    }
}

}  // namespace recs::gen::check
