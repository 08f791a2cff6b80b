// Schemas, and which declarations belong to each.
#include <fmt/core.h>

#include <map>
#include <utility>

#include "check/context.h"
#include "check/settings.h"

namespace recs::gen::check {
namespace {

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
