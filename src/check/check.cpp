#include "check/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "check/context.h"

namespace recs::gen::check {
namespace {

using model::most_of_a_kind;

bool is_within_limits(const context& in, const schema_draft& schema) {
    bool within = true;
    for (const role counted : {role::component, role::system}) {
        std::vector<declaration_id> all;
        std::copy_if(schema.members.begin(), schema.members.end(), std::back_inserter(all),
                     [&](declaration_id id) { return in.subjects[id].role == counted; });
        if (all.size() <= most_of_a_kind) {
            continue;
        }
        within = false;
        const model::position& where = in.declaration(all[most_of_a_kind]).where;
        const std::string message =
            fmt::format("schema '{}' has {} {}, and the limit is {}", schema.model.name, all.size(),
                        counted == role::component ? "components" : "systems", most_of_a_kind);
        const note advice = fix("merge some, or split the schema in two");
        if (counted == role::component) {
            in.problems.error("too-many-components", where, message, {advice});
        } else {
            in.problems.error("too-many-systems", where, message, {advice});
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
    context in{input, problems, {}, {}};
    assign_roles(in);
    find_schemas(in);
    // Past a limit, the front end has read the declarations only in outline.
    if (!std::all_of(in.schemas.begin(), in.schemas.end(),
                     [&](const auto& each) { return is_within_limits(in, each); })) {
        return std::nullopt;
    }
    for (schema_draft& schema : in.schemas) {
        resolve_storage(in, schema);
        resolve_systems(in, schema);
        resolve_hooks(in, schema);
    }
    check_purity(in);

    model::program program;
    resolve_shapes(in, program);
    for (schema_draft& schema : in.schemas) {
        drop_repeated_checks(schema.model.argument_checks);
        if (in.subjects[schema.source].sound && schema.model.capacity != 0) {
            program.schemas.push_back(std::move(schema.model));
        }
    }
    return program.schemas.empty() ? std::nullopt : std::optional(std::move(program));
}

}  // namespace recs::gen::check
