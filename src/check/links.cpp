#include "check/links.h"

#include <fmt/core.h>

#include <algorithm>

#include "check/settings.h"

namespace recs::gen::check {
namespace {

// Null unless the type begins with a handle of its own that generated code can find.
const unchecked::data_member* target_field_of(const context& ctx, const unchecked::type& type) {
    if (type.fields.empty() || type.is_union || !type.bases.empty()) {
        return nullptr;
    }
    const unchecked::data_member& first = type.fields.front();
    const bool is_handle = ctx.type(first.type.id).name == "recs::entity" && !first.type.is_volatile;
    return is_handle && first.is_public && !first.is_mutable ? &first : nullptr;
}

}  // namespace

void read_link(const context& ctx, schema_draft& schema, const unchecked::declaration& source,
               std::size_t id) {
    if (find_attribute(source, attribute_kind::link) == nullptr) {
        return;
    }
    model::component& component = schema.model.components[id];
    const unchecked::type& type = ctx.type(source.type);
    const unchecked::data_member* const target = target_field_of(ctx, type);
    if (target == nullptr) {
        ctx.problems.error(
            "link-without-target", type.fields.empty() ? source.where : type.fields.front().where,
            fmt::format("link '{}' does not begin with its target", source.name),
            {fix("make it a struct with no base, whose first field is a public 'recs::entity' that is not "
                 "mutable")});
    }
    if (component.subtree_end != id + 1) {
        const model::component& child = schema.model.components[id + 1];
        ctx.problems.error("link-has-children", child.where,
                           fmt::format("link '{}' has the child component '{}'", source.name, child.name),
                           {fix("move the child out of it; a link may itself be a child")});
    }
    require_fresh(ctx, component, source, "a link");
    component.link = {target != nullptr ? target->name : "",
                      read_flag(schema, source, attribute_kind::link, "tree", false),
                      read_flag(schema, source, attribute_kind::link, "cascade", false)};
}

std::optional<std::size_t> find_link(const context& ctx, declaration_id function, unchecked::type_use named,
                                     const std::string& owner, const model::position& where) {
    if (has_invalid_mark(ctx, function, named.id)) {
        return std::nullopt;
    }
    const bool is_link =
        has_role(ctx, function, named.id, role::component) &&
        find_attribute(ctx.declaration(*mark_of(ctx, function, named.id)), attribute_kind::link) != nullptr;
    if (!is_link || named.is_const || named.is_volatile) {
        ctx.problems.error("not-a-link", where,
                           fmt::format("'{}' names '{}' as the link of {}", ctx.declaration(function).name,
                                       describe(ctx, named), owner),
                           {fix(is_link ? "name the link without const or volatile"
                                        : "name a component that is marked [[recs::link]]")});
        return std::nullopt;
    }
    return index_in_schema(ctx, function, named.id, where);
}

bool writes_no_link(const context& ctx, const model::schema& schema, const std::string& function,
                    const model::parameter& parameter) {
    const auto written = std::ranges::find_if(parameter.uses, [&](const model::use& used) {
        return used.is_of_component() && used.writes() && schema.components[used.data.id].link;
    });
    if (written != parameter.uses.end()) {
        const std::string& name = name_of(schema, written->data);
        ctx.problems.error(
            "link-written", parameter.where, fmt::format("'{}' writes the link '{}'", function, name),
            {fix(fmt::format("take it as const, and set or reset it through 'recs::commands<{}>&'", name))});
    }
    return written == parameter.uses.end();
}

bool read_tree_order(const context& ctx, schema_draft& schema, declaration_id id, model::system& system) {
    const unchecked::declaration& source = ctx.declaration(id);
    const bool parents_first = find_attribute(source, attribute_kind::parents_first) != nullptr;
    const attribute_kind kind =
        parents_first ? attribute_kind::parents_first : attribute_kind::children_first;
    const unchecked::argument* argument = find_argument(source, kind, "");
    if (argument == nullptr) {
        return true;
    }
    const std::string owner = fmt::format("recs::{}", name_of(kind));
    const auto link = find_link(ctx, id, {argument->value.type}, owner, argument->where);
    if (!link) {
        return false;
    }
    model::component& component = schema.model.components[*link];
    if (!component.link->tree) {
        ctx.problems.error(
            "not-a-tree", argument->where,
            fmt::format("'{}' on '{}' names '{}', which may form cycles", owner, source.name, component.name),
            {{component.where, "mark it [[recs::link(tree)]]"}});
        return false;
    }
    component.link->orders_visits = true;
    system.tree_order = {*link, parents_first};
    return true;
}

}  // namespace recs::gen::check
