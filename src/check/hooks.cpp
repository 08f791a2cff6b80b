// A hook watches one component, and changes presence only through commands.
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
                           unchecked::type_use type) {
    if (!parameter.rule().allowed_in_hook) {
        ctx.problems.error(
            "invalid-hook-parameter", parameter.where,
            fmt::format("hook '{}' cannot also take '{}'", source.name, describe(ctx, type)),
            {fix("after its component, a hook takes recs::index, recs::entity, resources, read-only "
                 "views and commands")});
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
    auto parameters = lower_parameters(ctx, id);
    if (!parameters) {
        return std::nullopt;
    }
    if (parameters->empty() || !is_watched_component(parameters->front())) {
        ctx.problems.error(
            "hook-without-component", parameters->empty() ? source.where : parameters->front().where,
            fmt::format("hook '{}' does not begin with the component that it watches", source.name),
            {fix("make its first parameter 'C&'")});
        return std::nullopt;
    }
    for (std::size_t i = 1; i < parameters->size(); ++i) {
        check_later_parameter(ctx, schema, source, (*parameters)[i], source.parameters[i].type);
    }
    return ctx.problems.all().size() == problems_before ? parameters : std::nullopt;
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
