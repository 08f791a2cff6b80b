// The checked model: every rule holds and every name is resolved to an index within its schema.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/parameter_kinds.h"
#include "model/position.h"
#include "model/shape.h"
#include "model/use.h"

namespace recs::gen::model {

struct declaration {
    std::string name;  // For people: "game::Health".
    std::string code;  // For a compiler, from any scope: "::game::Health" or "struct ::game::Health".
    position where;
};

struct stored_type : declaration {
    std::string saved_name;  // Relative to the schema's namespace: "Enemy::Boss".
    std::vector<std::string> was;
    bool saved = true;
    bool relaxed = false;
    std::string shape_name;  // Of its record or enum. A standard type has none.
    // Its mark holds for one schema, where a struct's is the type's own.
    bool is_alias_or_enum = false;
    bool reaches_scene = false;  // Some chain of members, pointers or template arguments ends in a scene.
    // It holds no pointer and no mutable member, so only its address sets a copy of it apart.
    bool self_contained = true;
    std::size_t size = 0;  // On the generator's target, so for reports only.
};

// Components are numbered in pre-order, so the descendants of `c` are the ids in (c, subtree_end).
struct component : stored_type {
    std::optional<std::size_t> parent;
    std::size_t subtree_end = 0;
    bool tag = false;
    bool transient = false;
    bool fresh = false;  // By its own mark, the schema's default, or its type.
};

struct resource : stored_type {};

enum class passing { by_value, by_reference, by_const_reference };

struct parameter {
    parameter_kind kind = parameter_kind::index;
    std::vector<use> uses;               // In the order in which its type names them.
    passing passed = passing::by_value;  // Of a view.
    position where;

    [[nodiscard]] const parameter_rule& rule() const { return rule_of(kind); }
};

enum class result_kind {
    nothing,       // void
    keep_going,    // bool
    set,           // const C&
    set_if_const,  // const C*
    set_if,        // C*
    reset,         // C&&
};

enum class order_kind { after, before };

struct order {
    order_kind kind = order_kind::after;
    std::size_t system = 0;
    position where;
};

struct system : declaration {
    std::vector<parameter> parameters;
    result_kind result = result_kind::nothing;
    std::size_t result_component = 0;
    std::size_t group = 0;
    std::vector<order> orders;
    bool once = false;
    bool pure = false;  // As promised by its own mark or the schema's default.
};

// Whether any parameter reads the value, as opposed to only asking whether it is there.
inline bool reads(const system& owner, datum data) {
    return std::ranges::any_of(owner.parameters, [&](const parameter& each) {
        return std::ranges::any_of(
            each.uses, [&](const use& used) { return used.data == data && used.access == access::read; });
    });
}

enum class hook_kind { on_set, on_reset };

struct hook : declaration {
    hook_kind kind = hook_kind::on_set;
    std::size_t component = 0;
    std::vector<parameter> parameters;
};

struct load_hook : declaration {
    std::optional<std::size_t> component;  // Without one it runs once.
    std::vector<parameter> parameters;
};

struct group {
    std::string name;  // The first enumerator with this value: "Update".
    std::int64_t value = 0;
};

// A condition on attribute arguments that held when the headers were read, such as "(k_max * 2) == 200".
struct argument_check {
    std::vector<std::string> scope;  // Namespaces to reopen, outermost first: "game", "inline v1", "".
    std::string condition;
};

struct schema : declaration {
    std::uint32_t capacity = 0;
    bool packed = false;
    std::string group_enum_code;  // Empty without a group_enum.
    std::vector<group> groups;    // In rising value. Without a group_enum there is one, unnamed.
    std::vector<component> components;
    std::vector<resource> resources;
    std::vector<system> systems;        // In declaration order.
    std::vector<hook> hooks;            // In declaration order.
    std::vector<load_hook> load_hooks;  // In declaration order.
    std::vector<argument_check> argument_checks;
};

inline const stored_type& type_of(const schema& owner, datum data) {
    if (data.kind == datum_kind::resource) {
        return owner.resources[data.id];
    }
    return owner.components[data.id];
}

inline const std::string& name_of(const schema& owner, datum data) {
    return type_of(owner, data).name;
}

// A child is not saved without its parent.
inline bool is_saved(const schema& owner, std::size_t id) {
    const component& own = owner.components[id];
    return own.saved && (!own.parent || is_saved(owner, *own.parent));
}

struct program {
    std::vector<schema> schemas;
    std::vector<record_shape> records;  // Each once, and after the one whose field names it.
    std::vector<enum_shape> enums;
    // What the code of deeper types begins with, each after those that it uses.
    std::vector<std::variant<type_alias, member_access>> prefixes;
    bool has_random_engine = false;
};

}  // namespace recs::gen::model
