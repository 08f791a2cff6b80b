#include "check/type_search.h"

#include <algorithm>
#include <unordered_set>
#include <utility>
#include <vector>

#include "model/parameter_kinds.h"
#include "model/wrappers.h"

namespace recs::gen::check {
namespace {

namespace unchecked = model::unchecked;
using unchecked::type_kind;

bool is_scene_handle(const unchecked::type& type) {
    if (type.origin != unchecked::library::runtime) {
        return false;
    }
    const model::parameter_rule* rule = model::rule_spelled(type.name);
    return rule != nullptr ? rule->points_into_scene : type.name == "recs::scene" || type.name == "recs::ref";
}

// How many leading template arguments are all that a standard type holds; empty for any other type.
std::optional<std::size_t> held_arguments(const unchecked::type& type) {
    if (model::is_standard_sequence(type.name)) {
        return std::min<std::size_t>(type.arguments.size(), 1);
    }
    return model::is_standard_wrapper(type.name) ? std::optional(type.arguments.size()) : std::nullopt;
}

bool is_pointer(const unchecked::type& type) {
    return is_scene_handle(type) || type.kind == type_kind::pointer ||
           type.kind == type_kind::lvalue_reference || type.kind == type_kind::rvalue_reference;
}

// Searches what the value holds, and not what it points to.
std::optional<std::string> path_to(const unchecked::program& input, unchecked::type_id start,
                                   bool (*is_wanted)(const unchecked::type&)) {
    std::vector<std::pair<unchecked::type_id, std::string>> queue{{start, ""}};
    std::unordered_set<unchecked::type_id> seen{start};
    const auto follow = [&](unchecked::type_id id, const std::string& path) {
        if (seen.insert(id).second) {
            queue.emplace_back(id, path);
        }
    };
    for (std::size_t next = 0; next < queue.size();) {
        const auto [id, path] = queue[next++];
        const unchecked::type& type = input.types[id];
        if (is_wanted(type)) {
            return path;
        }
        if (is_pointer(type)) {
            continue;
        }
        if (type.element) {
            follow(type.element->id, path);
        }
        if (const auto held = held_arguments(type)) {
            for (std::size_t i = 0; i < *held; ++i) {
                follow(type.arguments[i].id, path);
            }
            continue;
        }
        for (const unchecked::data_member& field : type.fields) {
            const bool shown = !field.name.empty() && type.origin == unchecked::library::user;
            follow(field.type.id, shown ? path + "." + field.name : path);
        }
        for (const unchecked::base_class& base : type.bases) {
            if (base.type) {
                follow(*base.type, path);
            } else {
                // libclang does not always show a template's base. It holds at most the arguments.
                for (const unchecked::type_use argument : type.arguments) {
                    follow(argument.id, path);
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> path_to_pointer(const unchecked::program& input, unchecked::type_id start) {
    return path_to(input, start, is_pointer);
}

std::optional<std::string> path_to_deep_type(const unchecked::program& input, unchecked::type_id start) {
    return path_to(input, start, [](const unchecked::type& type) { return type.too_deep; });
}

bool is_self_contained(const unchecked::program& input, unchecked::type_id start) {
    return !path_to(input, start, [](const unchecked::type& type) {
        return is_pointer(type) || std::ranges::any_of(type.fields, &unchecked::data_member::is_mutable);
    });
}

bool reaches_scene(const unchecked::program& input, unchecked::type_id start) {
    std::vector<unchecked::type_id> pending{start};
    std::unordered_set<unchecked::type_id> seen{start};
    const auto follow = [&](unchecked::type_id id) {
        if (seen.insert(id).second) {
            pending.push_back(id);
        }
    };
    while (!pending.empty()) {
        const unchecked::type& type = input.types[pending.back()];
        pending.pop_back();
        // What was not read may hold anything.
        if (is_scene_handle(type) || type.too_deep) {
            return true;
        }
        if (type.element) {
            follow(type.element->id);
        }
        for (const unchecked::type_use argument : type.arguments) {
            follow(argument.id);
        }
        for (const unchecked::data_member& field : type.fields) {
            follow(field.type.id);
        }
        for (const unchecked::base_class& base : type.bases) {
            follow(base.type.value_or(start));
        }
    }
    return false;
}

}  // namespace recs::gen::check
