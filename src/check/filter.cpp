// Refuses a filter or a view that no entity can match.
#include <fmt/core.h>

#include "check/parameters.h"
#include "model/hierarchy.h"

namespace recs::gen::check {
namespace {

// Why an entity that has `required` cannot satisfy `other`; empty if it can.
std::string contradiction(const model::schema& schema, std::size_t required, model::term other) {
    const std::string& first = schema.components[required].name;
    const std::string& second = schema.components[other.component].name;
    if (other.mode == model::access::reject) {
        if (required == other.component) {
            return fmt::format("it both requires and rejects '{}'", first);
        }
        if (is_same_or_ancestor(schema, other.component, required)) {
            return fmt::format("it requires '{}' but rejects its ancestor '{}'", first, second);
        }
    } else if (on_different_branches(schema, required, other.component)) {
        return fmt::format("it requires '{}' and '{}', on different branches of one hierarchy", first,
                           second);
    }
    return {};
}

}  // namespace

bool can_match(const context& in, const model::schema& schema, const std::vector<model::term>& terms,
               const std::string& owner, const model::position& where) {
    for (const model::term& required : terms) {
        if (required.mode == model::access::reject) {
            continue;
        }
        for (const model::term& other : terms) {
            const std::string reason = contradiction(schema, required.component, other);
            if (reason.empty()) {
                continue;
            }
            const bool may_add = required.component == other.component &&
                                 required.mode == model::access::write && owner.starts_with("system");
            in.problems.error(
                "filter-never-matches", where, fmt::format("{} can never match: {}", owner, reason),
                {fix(may_add ? fmt::format("to give it to entities that lack it, return 'const {}&'",
                                           schema.components[required.component].name)
                             : "remove one of the two")});
            return false;
        }
    }
    return true;
}

}  // namespace recs::gen::check
