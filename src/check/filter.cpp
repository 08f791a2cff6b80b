#include "check/filter.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/hierarchy.h"

namespace recs::gen::check {
namespace {

// Why an entity that has `required` cannot satisfy `other`; empty if it can.
std::string contradiction(const model::schema& schema, std::size_t required, const model::use& other) {
    const std::string& first = schema.components[required].name;
    const std::string& second = schema.components[other.data.id].name;
    if (other.is_rejected()) {
        if (required == other.data.id) {
            return fmt::format("it both requires and rejects '{}'", first);
        }
        if (is_same_or_ancestor(schema, other.data.id, required)) {
            return fmt::format("it requires '{}' but rejects its ancestor '{}'", first, second);
        }
    } else if (other.is_required() && on_different_branches(schema, required, other.data.id)) {
        return fmt::format("it requires '{}' and '{}', on different branches of one hierarchy", first,
                           second);
    }
    return {};
}

// Whether the other terms leave room for an entity that holds this component.
bool is_possible(const model::schema& schema, const std::vector<model::use>& terms, std::size_t component) {
    return std::ranges::all_of(
        terms, [&](const model::use& other) { return contradiction(schema, component, other).empty(); });
}

bool can_meet_alternatives(const model::schema& schema, const std::vector<model::use>& terms) {
    std::map<std::size_t, bool> possible;
    for (const model::use& each : terms) {
        if (each.is_alternative()) {
            possible[each.term] = possible[each.term] || is_possible(schema, terms, each.data.id);
        }
    }
    return std::ranges::all_of(possible, [](const auto& entry) { return entry.second; });
}

}  // namespace

bool can_match(const context& ctx, const model::schema& schema, const std::vector<model::use>& terms,
               const std::string& owner, const model::position& where) {
    for (const model::use& required : terms) {
        if (!required.is_required()) {
            continue;
        }
        for (const model::use& other : terms) {
            const std::string reason = contradiction(schema, required.data.id, other);
            if (reason.empty()) {
                continue;
            }
            const bool may_add = required.data == other.data && required.writes() && !required.reaches_any();
            ctx.problems.error(
                "filter-never-matches", where, fmt::format("{} can never match: {}", owner, reason),
                {fix(may_add ? fmt::format("to give it to entities that lack it, return 'const {}&'",
                                           name_of(schema, required.data))
                             : "remove one of the two")});
            return false;
        }
    }
    if (!can_meet_alternatives(schema, terms)) {
        ctx.problems.error(
            "filter-never-matches", where,
            fmt::format("{} can never match: its other terms rule out all of a recs::any_of", owner),
            {fix("remove the recs::any_of, or the terms that contradict it")});
        return false;
    }
    return true;
}

}  // namespace recs::gen::check
