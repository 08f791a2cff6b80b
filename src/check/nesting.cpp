// Refuses what nests past the limit. The front end has not read it, so no other rule can be applied.
#include <fmt/core.h>

#include <algorithm>

#include "check/context.h"
#include "check/type_search.h"
#include "model/limits.h"

namespace recs::gen::check {
namespace {

// The struct's own member that leads to the deep type, if it has a name.
std::string member_to_blame(const unchecked::type& type, const std::string& path) {
    return path.empty() ? type.deepest_member : path.substr(1, path.find('.', 1) - 1);
}

}  // namespace

bool check_nesting(const context& ctx) {
    if (const auto& where = ctx.input.in_too_many_scopes) {
        ctx.problems.error(
            "nesting-too-deep", *where,
            fmt::format("this is inside more than {} namespaces and classes", model::max_nesting),
            {fix("declare it further out")});
        return false;
    }
    if (std::ranges::none_of(ctx.input.types, &unchecked::type::too_deep)) {
        return true;
    }
    bool within = true;
    for (const unchecked::declaration& source : ctx.input.declarations) {
        if (!source.names_type()) {
            continue;
        }
        if (const auto path = path_to_deep_type(ctx.input, source.type)) {
            within = false;
            const std::string member = member_to_blame(ctx.type(source.type), *path);
            ctx.problems.error("nesting-too-deep", source.where,
                               fmt::format("'{}' nests types more than {} deep{}", source.name,
                                           model::max_nesting,
                                           member.empty() ? "" : fmt::format(" in its member '{}'", member)),
                               {fix("flatten it, or hold the inner part through a pointer in a resource")});
        }
    }
    return within;
}

}  // namespace recs::gen::check
