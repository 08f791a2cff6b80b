#include "check/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "check/context.h"
#include "model/limits.h"

namespace recs::gen::check {
namespace {

using model::max_components_or_systems;

bool is_within_limits(const context& ctx, const schema_draft& schema) {
    bool within = true;
    for (const role counted : {role::component, role::system}) {
        std::vector<declaration_id> all;
        std::copy_if(schema.members.begin(), schema.members.end(), std::back_inserter(all),
                     [&](declaration_id id) { return ctx.states[id].role == counted; });
        if (all.size() <= max_components_or_systems) {
            continue;
        }
        within = false;
        const model::position& where = ctx.declaration(all[max_components_or_systems]).where;
        const std::string message =
            fmt::format("schema '{}' has {} {}, and the limit is {}", schema.model.name, all.size(),
                        counted == role::component ? "components" : "systems", max_components_or_systems);
        const note advice = fix("merge some, or split the schema in two");
        if (counted == role::component) {
            ctx.problems.error("too-many-components", where, message, {advice});
        } else {
            ctx.problems.error("too-many-systems", where, message, {advice});
        }
    }
    return within;
}

void drop_repeated_checks(std::vector<model::argument_check>& checks) {
    std::set<std::pair<std::vector<std::string>, std::string>> seen;
    std::vector<model::argument_check> kept;
    for (model::argument_check& each : checks) {
        if (seen.emplace(each.scope, each.condition).second) {
            kept.push_back(std::move(each));
        }
    }
    checks = std::move(kept);
}

}  // namespace

std::optional<model::program> apply_rules(const model::unchecked::program& input,
                                          diagnostics::collector& problems) {
    context ctx{input, problems, {}, {}, {}};
    if (!check_nesting(ctx)) {
        return std::nullopt;
    }
    assign_roles(ctx);
    find_schemas(ctx);
    // Past a limit, the front end has read the declarations only in outline.
    if (!std::all_of(ctx.schemas.begin(), ctx.schemas.end(),
                     [&](const auto& each) { return is_within_limits(ctx, each); })) {
        return std::nullopt;
    }
    for (schema_draft& schema : ctx.schemas) {
        resolve_storage(ctx, schema);
        resolve_systems(ctx, schema);
        resolve_hooks(ctx, schema);
    }
    check_purity(ctx);

    model::program program;
    resolve_shapes(ctx, program);
    for (schema_draft& schema : ctx.schemas) {
        drop_repeated_checks(schema.model.argument_checks);
        if (ctx.states[schema.source].valid && schema.model.capacity != 0) {
            program.schemas.push_back(std::move(schema.model));
        }
    }
    return program.schemas.empty() ? std::nullopt : std::optional(std::move(program));
}

}  // namespace recs::gen::check
