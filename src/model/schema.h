// The checked model: every rule holds and every name is resolved to an index within its schema.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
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
    bool holds_handles = false;  // A save would see a recs::entity in it.
    std::size_t size = 0;        // On the generator's target, so for reports only.
};

struct link {
    std::string target_field;
    bool tree = false;
    bool cascade = false;
    bool orders_visits = false;  // Some system is parents_first or children_first by it.
};

// Components are numbered in pre-order, so the descendants of `c` are the ids in (c, subtree_end).
struct component : stored_type {
    std::optional<std::size_t> parent;
    std::size_t subtree_end = 0;
    bool tag = false;
    bool transient = false;
    bool fresh = false;       // By its own mark, the schema's default, or its type.
    bool compared = false;    // Some system takes recs::changed of it.
    bool opaque = false;      // Its fields cannot all be compared.
    bool uncopyable = false;  // It is compared, and cannot be copied whatever its traits say.
    std::optional<model::link> link;
};

struct resource : stored_type {};

struct event : stored_type {
    std::uint32_t keep = 64;  // How many ticks it waits for a reader.
};

enum class passing { by_value, by_reference, by_const_reference };

struct parameter {
    parameter_kind kind = parameter_kind::index;
    std::vector<use> uses;               // In the order in which its type names them.
    passing passed = passing::by_value;  // Of a view or a range of events.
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

// A function that `run_if` names.
struct condition : declaration {
    std::vector<parameter> parameters;
};

// What `parents_first` or `children_first` says.
struct tree_order {
    std::size_t link = 0;
    bool parents_first = true;

    [[nodiscard]] const char* name() const { return parents_first ? "parents_first" : "children_first"; }
};

struct system : declaration {
    std::string saved_name;  // Relative to the schema's namespace.
    std::vector<parameter> parameters;
    std::vector<condition> conditions;
    result_kind result = result_kind::nothing;
    std::size_t result_component = 0;
    std::size_t group = 0;
    std::vector<order> orders;
    std::optional<model::tree_order> tree_order;
    bool once = false;
    bool pure = false;  // As promised by its own mark or the schema's default.
};

// In the order of the parameters.
inline std::vector<use> uses_of(const std::vector<parameter>& parameters) {
    std::vector<use> all;
    for (const parameter& each : parameters) {
        all.insert(all.end(), each.uses.begin(), each.uses.end());
    }
    return all;
}

template <class Test>
bool any_use(const std::vector<parameter>& parameters, Test test) {
    return std::ranges::any_of(parameters,
                               [&](const parameter& each) { return std::ranges::any_of(each.uses, test); });
}

// Whether any parameter reads the value, as opposed to only asking whether it is there.
inline bool reads(const system& owner, datum data) {
    return any_use(owner.parameters,
                   [&](const use& used) { return used.data == data && used.access == access::read; });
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
    std::vector<event> events;
    std::vector<system> systems;        // In declaration order.
    std::vector<hook> hooks;            // In declaration order.
    std::vector<load_hook> load_hooks;  // In declaration order.
    std::vector<argument_check> argument_checks;
};

// `Schema` is a schema, const or not.
template <class Schema>
auto type_of(Schema& owner, datum data)
    -> std::conditional_t<std::is_const_v<Schema>, const stored_type&, stored_type&> {
    if (data.kind == datum_kind::resource) {
        return owner.resources[data.id];
    }
    if (data.kind == datum_kind::event) {
        return owner.events[data.id];
    }
    return owner.components[data.id];
}

// Calls visit(type) for the components, then the resources, then the events.
template <class Visit>
void for_each_stored_type(const schema& owner, Visit visit) {
    std::ranges::for_each(owner.components, visit);
    std::ranges::for_each(owner.resources, visit);
    std::ranges::for_each(owner.events, visit);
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
