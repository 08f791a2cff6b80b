#include "check/portable.h"

#include <fmt/core.h>

#include <algorithm>

#include "check/type_search.h"
#include "model/wrappers.h"

namespace recs::gen::check {

using unchecked::library;
using unchecked::type_kind;

std::vector<unchecked::type_id> held_types(const unchecked::type& type) {
    std::vector<unchecked::type_id> held(
        std::min(model::saved_arguments(type.name).value_or(0), type.arguments.size()));
    for (std::size_t i = 0; i < held.size(); ++i) {
        held[i] = type.arguments[i].id;
    }
    return held;
}

std::string problem_in_member(const context& ctx, unchecked::type_id id) {
    const unchecked::type& type = ctx.type(id);
    if (type.has_codec) {
        return {};
    }
    if (type.element) {
        return type.kind == type_kind::array ? problem_in_member(ctx, type.element->id)
                                             : "a pointer or reference";
    }
    if (type.kind == type_kind::other) {
        return "a type that is not standard C++";
    }
    if (type.name == "long double") {
        return "a 'long double'";
    }
    if (type.kind != type_kind::record || type.name == "recs::entity") {
        return {};
    }
    if (type.origin == library::user) {
        return type.defined ? "" : fmt::format("a '{}', whose definition recs-gen cannot see", type.name);
    }
    if (!model::saved_arguments(type.name)) {
        return fmt::format("a '{}'", type.name);
    }
    for (const unchecked::type_id held : held_types(type)) {
        if (std::string problem = problem_in_member(ctx, held); !problem.empty()) {
            return problem;
        }
    }
    return {};
}

bool is_value_base(const unchecked::type& type) {
    return type.has_codec ||
           (type.from_template && (model::saved_arguments(type.name) || model::is_eigen_matrix(type.name)));
}

std::string private_member_rules::problem_with(const unchecked::data_member& member) {
    // No pointer to a member can name these.
    if (member.bit_field || member.name.empty()) {
        return member.bit_field ? "is a bit-field" : "has no name";
    }
    const std::string problem = problem_at_any_depth(member.type.id);
    return problem.empty() ? "" : "holds " + problem;
}

std::string private_member_rules::problem_at_any_depth(unchecked::type_id id) {
    // A class that holds a container of itself finds the empty entry.
    if (const auto [entry, is_new] = known_.try_emplace(id); !is_new) {
        return entry->second;
    }
    const unchecked::type& type = ctx_.type(id);
    std::string problem = problem_in_member(ctx_, id);
    if (!problem.empty() || type.has_codec || model::is_eigen_matrix(type.name)) {
        return known_[id] = problem;
    }
    if (type.kind == type_kind::array) {
        problem = problem_at_any_depth(type.element->id);
    } else if (type.is_union) {
        // Behind a class's interface, a pointer is no mere view of the number beside it.
        problem = path_to_pointer(ctx_.input, id) ? "a pointer or reference" : "";
    } else if (type.origin == library::user) {
        problem = problem_in_class(type);
    }
    for (const unchecked::type_id held : held_types(type)) {
        problem = problem.empty() ? problem_at_any_depth(held) : problem;
    }
    return known_[id] = problem;
}

std::string private_member_rules::problem_in_class(const unchecked::type& type) {
    std::string problem;
    for (const unchecked::base_class& base : type.bases) {
        if (problem.empty() && !base.type) {
            problem = fmt::format("a '{}', whose base class cannot be read", type.name);
        } else if (problem.empty() && !is_empty_class(ctx_, *base.type)) {
            problem = problem_at_any_depth(*base.type);
        }
    }
    for (const unchecked::data_member& member : type.fields) {
        problem = problem.empty() ? problem_at_any_depth(member.type.id) : problem;
    }
    return problem;
}

std::set<unchecked::type_id> types_in_saves(const context& ctx) {
    std::set<unchecked::type_id> seen;
    std::vector<unchecked::type_id> pending;
    const auto follow = [&](std::optional<unchecked::type_id> id) {
        if (id && seen.insert(*id).second) {
            pending.push_back(*id);
        }
    };
    for (const auto& [type, id] : ctx.marks) {
        if (const declaration_state& state = ctx.states[id]; state.index) {
            const model::schema& schema = ctx.schemas[*state.schema].model;
            if (state.role == role::component
                    ? is_saved(schema, *state.index) || schema.components[*state.index].compared
                    : type_of(schema, datum_of(state)).saved) {
                follow(type);
            }
        }
    }
    while (!pending.empty()) {
        const unchecked::type& type = ctx.type(pending.back());
        pending.pop_back();
        follow(type.encoded);
        if (type.has_codec) {
            continue;
        }
        follow(type.kind == type_kind::array ? std::optional(type.element->id) : std::nullopt);
        std::ranges::for_each(held_types(type), follow);
        for (const unchecked::data_member& member : type.fields) {
            follow(member.type.id);
        }
        for (const unchecked::base_class& base : type.bases) {
            follow(base.type);
        }
    }
    return seen;
}

bool is_empty_class(const context& ctx, unchecked::type_id id) {
    return ctx.type(id).fields.empty() && ctx.type(id).bases.empty();
}

}  // namespace recs::gen::check
