#include "check/conditions.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "check/parameters.h"

namespace recs::gen::check {
namespace {

// Why the generated code cannot ask this function; or nothing.
std::string problem_with(const context& ctx, const unchecked::declaration& named) {
    if (named.kind != unchecked::declaration_kind::function) {
        return "is " + named.description;
    }
    if (!named.attributes.empty()) {
        return "is a system or a hook";
    }
    if (named.deleted || named.is_consteval || named.code.empty()) {
        return "the generated code cannot call";
    }
    return ctx.type(named.result.id).kind == unchecked::type_kind::boolean
               ? ""
               : fmt::format("returns '{}'", describe(ctx, named.result));
}

std::optional<model::condition> read_condition(const context& ctx, declaration_id system,
                                               const unchecked::argument& argument) {
    const std::vector<declaration_id>& overloads = argument.value.functions;
    const unchecked::declaration& named = ctx.declaration(overloads.front());
    if (named.broken) {
        return std::nullopt;
    }
    if (const std::string problem = overloads.size() > 1 ? "is overloaded" : problem_with(ctx, named);
        !problem.empty()) {
        ctx.problems.error("invalid-condition", argument.where,
                           fmt::format("'recs::run_if' on '{}' names '{}', which {}",
                                       ctx.declaration(system).name, argument.expanded, problem),
                           {fix("name one plain free function that returns bool")});
        return std::nullopt;
    }
    auto parameters = lower_parameters(ctx, overloads.front(), system);
    if (!parameters) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < parameters->size(); ++i) {
        model::parameter& each = (*parameters)[i];
        if (!each.rule().allowed_in_condition || std::ranges::any_of(each.uses, &model::use::writes)) {
            ctx.problems.error("invalid-condition-parameter", each.where,
                               fmt::format("condition '{}' cannot take '{}'", named.name,
                                           describe(ctx, named.parameters[i].type)),
                               {fix("take only const resources and read-only views")});
            return std::nullopt;
        }
        for (model::use& used : each.uses) {
            used.in_condition = true;
        }
    }
    return model::condition{declaration_from(named), std::move(*parameters)};
}

}  // namespace

std::optional<std::vector<model::condition>> read_conditions(const context& ctx, declaration_id system) {
    std::vector<model::condition> all;
    std::set<std::vector<declaration_id>> seen;  // A definition may repeat the attributes of its declaration.
    bool good = true;
    for (const unchecked::attribute& attribute : ctx.declaration(system).attributes) {
        for (const unchecked::argument& argument : attribute.arguments) {
            if (attribute.kind != attribute_kind::run_if || !seen.insert(argument.value.functions).second) {
                continue;
            }
            auto condition = read_condition(ctx, system, argument);
            good = good && condition;
            if (condition) {
                all.push_back(std::move(*condition));
            }
        }
    }
    return good ? std::optional(std::move(all)) : std::nullopt;
}

}  // namespace recs::gen::check
