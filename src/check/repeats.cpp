#include "check/repeats.h"

#include <fmt/core.h>

#include <set>
#include <string_view>
#include <utility>

namespace recs::gen::check {
namespace {

using model::access;
using model::parameter_form;

// What a parameter does to its one datum, which no other may do too. Null if it has a list of them.
const char* verb_of(const model::parameter& parameter) {
    if (parameter.uses.empty() || parameter.rule().has_terms() || parameter.rule().queues_commands ||
        parameter.uses.front().is_alternative()) {
        return nullptr;
    }
    const model::use& used = parameter.uses.front();
    if (used.is_of_event()) {
        return used.sends() ? "sends" : used.is_inbox() ? "takes the inbox of" : "reads";
    }
    if (used.watches()) {
        return used.watch == model::watch::removed ? "watches for the loss of" : "watches";
    }
    if (used.access == access::none) {
        return used.is_rejected() ? "rejects" : "requires";
    }
    return used.writes() ? "writes" : "reads";
}

}  // namespace

bool parameters_are_distinct(const context& ctx, const std::string& name, const model::schema& schema,
                             const std::vector<model::parameter>& all) {
    const std::size_t problems_before = ctx.problems.all().size();
    std::set<std::pair<model::datum, std::string_view>> seen;
    bool has_queue = false;
    for (const model::parameter& each : all) {
        if (each.rule().queues_commands && std::exchange(has_queue, true)) {
            ctx.problems.error("duplicate-commands", each.where,
                               fmt::format("'{}' takes recs::commands twice", name),
                               {fix("list all the components in one recs::commands")});
        }
        const char* const verb = verb_of(each);
        if (verb != nullptr && !seen.emplace(each.uses.front().data, verb).second) {
            const model::use& used = each.uses.front();
            ctx.problems.error("duplicate-parameter", each.where,
                               fmt::format("'{}' {} '{}' twice", name, verb, name_of(schema, used.data)),
                               {fix(used.is_of_component() && each.rule().form != parameter_form::filter
                                        ? "take it once; to reach another entity, take a recs::view"
                                        : "take it once")});
        }
    }
    return ctx.problems.all().size() == problems_before;
}

}  // namespace recs::gen::check
