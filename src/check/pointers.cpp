#include "check/pointers.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "model/parameter_kinds.h"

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
    constexpr auto wrappers =
        std::to_array<std::string_view>({"std::array", "std::pair", "std::tuple", "std::optional",
                                         "std::variant", "std::atomic", "std::bitset"});
    if (type.name == "std::vector" || type.name == "std::basic_string") {
        return std::min<std::size_t>(type.arguments.size(), 1);
    }
    if (std::find(wrappers.begin(), wrappers.end(), type.name) != wrappers.end()) {
        return type.arguments.size();
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> path_to_pointer(const unchecked::program& input, unchecked::type_id start) {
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
        if (is_scene_handle(type) || type.kind == type_kind::pointer ||
            type.kind == type_kind::lvalue_reference || type.kind == type_kind::rvalue_reference) {
            return path;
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
        if (is_scene_handle(type)) {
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
