// A system's result, filter and group.
#include <fmt/core.h>

#include <algorithm>

#include "check/conditions.h"
#include "check/filter.h"
#include "check/links.h"
#include "check/orders.h"
#include "check/parameters.h"
#include "check/settings.h"
#include "model/results.h"

namespace recs::gen::check {
namespace {

using model::result_kind;
using unchecked::type_kind;

class system_rules {
public:
    system_rules(const context& ctx, schema_draft& schema, declaration_id id)
        : ctx_(ctx), schema_(schema), id_(id), source_(ctx.declaration(id)) {}

    // Its orders still name declarations, not systems.
    std::optional<model::system> run() {
        static_cast<model::declaration&>(system_) = declaration_from(source_);
        system_.saved_name = saved_name_of(ctx_, schema_, source_.name);
        system_.once = has(attribute_kind::once);
        system_.pure = has(attribute_kind::pure) || (schema_.pure && !has(attribute_kind::impure));
        const bool signature = read_signature() && (system_.once ? check_once() : check_filter());
        const bool grouped = read_group_argument();
        const bool ordered = read_orders(ctx_, id_, system_.orders);
        const bool follows_tree = read_tree_order(ctx_, schema_, id_, system_);
        auto conditions = read_conditions(ctx_, id_);
        if (!signature || !grouped || !ordered || !follows_tree || !conditions) {
            return std::nullopt;
        }
        system_.conditions = std::move(*conditions);
        return std::move(system_);
    }

private:
    [[nodiscard]] bool has(attribute_kind kind) const { return find_attribute(source_, kind) != nullptr; }

    bool read_signature() {
        auto parameters = lower_parameters(ctx_, id_, id_);
        if (!read_result() || !parameters) {
            return false;
        }
        system_.parameters = std::move(*parameters);
        make_output_optional(system_);
        return true;
    }

    bool read_result() {
        const unchecked::type& outer = ctx_.type(source_.result.id);
        if (outer.kind == type_kind::nothing || outer.kind == type_kind::boolean) {
            system_.result =
                outer.kind == type_kind::nothing ? result_kind::nothing : result_kind::keep_going;
            return true;
        }
        const unchecked::type_use use = outer.element.value_or(source_.result);
        if (has_invalid_mark(ctx_, id_, use.id)) {
            return false;
        }
        const bool component = has_role(ctx_, id_, use.id, role::component);
        if (component && !use.is_volatile) {
            if (outer.kind == type_kind::pointer) {
                system_.result = use.is_const ? result_kind::set_if_const : result_kind::set_if;
            } else if (outer.kind == type_kind::lvalue_reference && use.is_const) {
                system_.result = result_kind::set;
            } else if (outer.kind == type_kind::rvalue_reference && !use.is_const) {
                system_.result = result_kind::reset;
            }
        }
        if (system_.result == result_kind::nothing) {
            ctx_.problems.error(
                "invalid-return-type", source_.where,
                fmt::format("system '{}' cannot return '{}'", source_.name, describe(ctx_, source_.result)),
                {fix(component ? fmt::format("return 'const {0}&' to set it, '{0}&&' to reset it, or a "
                                             "pointer to decide for each entity",
                                             ctx_.declaration(*mark_of(ctx_, id_, use.id)).name)
                               : "return void, bool, or a component as 'const C&', 'C&&' or a pointer")});
            return false;
        }
        const auto index = index_in_schema(ctx_, id_, use.id, source_.where);
        system_.result_component = index.value_or(0);
        return index.has_value();
    }

    bool check_once() {
        const std::size_t problems_before = ctx_.problems.all().size();
        if (system_.result != result_kind::nothing) {
            ctx_.problems.error("once-returns-value", source_.where,
                                fmt::format("'{}' runs once a tick, so it cannot return '{}'", source_.name,
                                            describe(ctx_, source_.result)),
                                {fix("return void")});
        }
        for (std::size_t i = 0; i < system_.parameters.size(); ++i) {
            const model::parameter& parameter = system_.parameters[i];
            if (parameter.rule().allowed_in_once_system) {
                continue;
            }
            ctx_.problems.error("once-takes-entity-data", parameter.where,
                                fmt::format("'{}' runs once a tick, so it has no entity to take '{}' from",
                                            source_.name,
                                            describe_parameter(ctx_, parameter, source_.parameters[i].type)),
                                {fix("take only resources, views, commands, recs::send and recs::events, or "
                                     "remove 'recs::once'")});
        }
        return ctx_.problems.all().size() == problems_before;
    }

    bool check_filter() {
        const bool returns = returns_component(system_.result);
        bool takes_result = false;
        std::vector<model::use> filter;
        for (std::size_t term = 0; term < system_.parameters.size(); ++term) {
            for (const model::use& used : system_.parameters[term].uses) {
                takes_result = takes_result || is_output(system_, used);
                if (used.is_in_filter()) {
                    filter.emplace_back(used).term = term;
                }
            }
        }
        const std::string result = returns ? schema_.model.components[system_.result_component].name : "";
        if (returns && !takes_result) {
            ctx_.problems.error(
                "result-not-taken", source_.where,
                fmt::format("system '{0}' returns '{1}' but does not take '{1}&'", source_.name, result),
                {fix(fmt::format("add a parameter '{}&' and return it", result))});
            return false;
        }
        if (filter.empty() && !any_use(system_.parameters, &model::use::is_inbox)) {
            ctx_.problems.error(
                "system-without-filter", source_.where,
                fmt::format("system '{}' neither requires nor rejects a component", source_.name),
                {fix(can_set(system_.result)
                         ? fmt::format("add 'const {0}&' to visit entities that have it, or '{0}&&' for "
                                       "those that lack it",
                                       result)
                         : "take a component, or mark it [[recs::once]] to run it once a tick")});
            return false;
        }
        return check_live_entity(filter) &&
               can_match(ctx_, schema_.model, filter, fmt::format("system '{}'", source_.name),
                         source_.where);
    }

    bool check_live_entity(const std::vector<model::use>& filter) {
        const auto needing = std::ranges::find_if(
            system_.parameters, [](const model::parameter& each) { return each.rule().needs_live_entity; });
        if (needing == system_.parameters.end() || std::ranges::any_of(filter, &model::use::needs_presence) ||
            any_use(system_.parameters, &model::use::needs_life)) {
            return true;
        }
        ctx_.problems.error("entity-without-requirement", needing->where,
                            fmt::format("system '{}' takes {} but requires no component", source_.name,
                                        qualified_spelling(needing->rule())),
                            {fix("it visits unused slots, which have no handle: take recs::index instead")});
        return false;
    }

    bool read_group_argument() {
        const unchecked::argument* argument = find_argument(source_, attribute_kind::system, "");
        const auto group =
            argument != nullptr ? read_group(ctx_, schema_, source_, *argument) : schema_.default_group;
        system_.group = group.value_or(0);
        return group.has_value() && schema_.groups_known;
    }

    const context& ctx_;
    schema_draft& schema_;
    declaration_id id_;
    const unchecked::declaration& source_;
    model::system system_;
};

}  // namespace

void resolve_systems(context& ctx, schema_draft& schema) {
    std::vector<model::system>& systems = schema.model.systems;
    for (const declaration_id id : schema.members) {
        if (ctx.states[id].role != role::system || !ctx.states[id].valid) {
            continue;
        }
        if (auto system = system_rules(ctx, schema, id).run()) {
            ctx.states[id].index = systems.size();
            systems.push_back(std::move(*system));
        }
    }
    for (model::system& system : systems) {
        for (const model::use& used : uses_of(system.parameters)) {
            if (used.watch == model::watch::changed) {
                schema.model.components[used.data.id].compared = true;
            }
        }
        resolve_orders(ctx, system.orders);
    }
}

}  // namespace recs::gen::check
