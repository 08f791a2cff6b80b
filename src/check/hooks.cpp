// A hook watches one component, or none if it only follows a load. It changes presence only through commands.
#include <fmt/core.h>

#include <algorithm>

#include "check/parameters.h"

namespace recs::gen::check {
namespace {

bool is_watched_component(const model::parameter& parameter) {
    return parameter.rule().form == model::parameter_form::marked_reference &&
           parameter.uses.front().is_of_component() && parameter.uses.front().is_required();
}

void check_later_parameter(const context& ctx, const model::schema& schema,
                           const unchecked::declaration& source, const model::parameter& parameter,
                           unchecked::type_use type, bool has_entity) {
    if (!has_entity && !parameter.rule().allowed_in_once_system) {
        ctx.problems.error("invalid-hook-parameter", parameter.where,
                           fmt::format("hook '{}' runs once, so it has no entity to take '{}' from",
                                       source.name, describe_parameter(ctx, parameter, type)),
                           {fix("to run it for each entity, make a component its first parameter")});
        return;
    }
    if (!parameter.rule().allowed_in_hook) {
        ctx.problems.error(
            "invalid-hook-parameter", parameter.where,
            fmt::format("hook '{}' cannot also take '{}'", source.name, describe(ctx, type)),
            {fix("after its component, a hook takes recs::index, recs::entity, resources, read-only "
                 "views, recs::target and recs::linked, commands and recs::send")});
        return;
    }
    const auto written = std::ranges::find_if(
        parameter.uses, [](const model::use& used) { return used.is_of_component() && used.writes(); });
    if (written != parameter.uses.end()) {
        const std::string& name = name_of(schema, written->data);
        ctx.problems.error("hook-view-writes", parameter.where,
                           fmt::format("hook '{}' takes a view that writes '{}'", source.name, name),
                           {fix(fmt::format("list it as 'const {}'", name))});
    }
}

std::optional<std::vector<model::parameter>> check_hook(const context& ctx, const model::schema& schema,
                                                        declaration_id id) {
    const unchecked::declaration& source = ctx.declaration(id);
    const std::size_t problems_before = ctx.problems.all().size();
    if (ctx.type(source.result.id).kind != unchecked::type_kind::nothing) {
        ctx.problems.error(
            "hook-returns-value", source.where,
            fmt::format("hook '{}' cannot return '{}'", source.name, describe(ctx, source.result)),
            {fix("return void")});
    }
    auto parameters = lower_parameters(ctx, id, id);
    if (!parameters) {
        return std::nullopt;
    }
    const bool has_entity = !parameters->empty() && is_watched_component(parameters->front());
    if (!has_entity && (find_attribute(source, attribute_kind::on_set) != nullptr ||
                        find_attribute(source, attribute_kind::on_reset) != nullptr)) {
        ctx.problems.error(
            "hook-without-component", parameters->empty() ? source.where : parameters->front().where,
            fmt::format("hook '{}' does not begin with the component that it watches", source.name),
            {fix("make its first parameter 'C&'")});
        return std::nullopt;
    }
    for (std::size_t i = has_entity ? 1 : 0; i < parameters->size(); ++i) {
        check_later_parameter(ctx, schema, source, (*parameters)[i], source.parameters[i].type, has_entity);
    }
    return ctx.problems.all().size() == problems_before ? parameters : std::nullopt;
}

void add_load_hook(const context& ctx, model::schema& schema, const unchecked::declaration& source,
                   const std::vector<model::parameter>& parameters) {
    model::load_hook& hook = schema.load_hooks.emplace_back();
    static_cast<model::declaration&>(hook) = declaration_from(source);
    hook.parameters = parameters;
    if (!parameters.empty() && is_watched_component(parameters.front())) {
        hook.component = parameters.front().uses.front().data.id;
    }
    if (hook.component && !is_saved(schema, *hook.component)) {
        ctx.problems.warning("hook-never-runs", parameters.front().where,
                             fmt::format("hook '{}' never runs after a load, because '{}' is not saved",
                                         source.name, schema.components[*hook.component].name),
                             {fix("take a saved component, and set this one with recs::commands")});
    }
}

}  // namespace

void resolve_hooks(context& ctx, schema_draft& schema) {
    for (const declaration_id id : schema.members) {
        if (ctx.states[id].role != role::hook || !ctx.states[id].valid) {
            continue;
        }
        const auto parameters = check_hook(ctx, schema.model, id);
        if (!parameters) {
            continue;
        }
        const unchecked::declaration& source = ctx.declaration(id);
        if (find_attribute(source, attribute_kind::on_load) != nullptr) {
            add_load_hook(ctx, schema.model, source, *parameters);
        }
        for (const auto& [attribute, kind] :
             {std::pair(attribute_kind::on_set, model::hook_kind::on_set),
              std::pair(attribute_kind::on_reset, model::hook_kind::on_reset)}) {
            if (find_attribute(source, attribute) == nullptr) {
                continue;
            }
            model::hook& hook = schema.model.hooks.emplace_back();
            static_cast<model::declaration&>(hook) = declaration_from(source);
            hook.kind = kind;
            hook.component = parameters->front().uses.front().data.id;
            hook.parameters = *parameters;
        }
    }
}

}  // namespace recs::gen::check
