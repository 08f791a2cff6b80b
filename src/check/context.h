// What the steps of apply_rules() share. They run in the order declared here.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/collector.h"
#include "model/schema.h"
#include "model/unchecked.h"

namespace recs::gen::check {

namespace unchecked = model::unchecked;
using diagnostics::fix;
using diagnostics::note;
using model::attribute_kind;
using unchecked::declaration_id;

// What its attributes make of a declaration.
enum class role { none, component, resource, event, schema, system, hook, field };

// What the rules have learnt about a marked declaration so far.
struct declaration_state {
    check::role role = role::none;
    bool valid = true;  // No error has made it unusable.
    std::optional<std::size_t> schema;
    std::optional<std::size_t> index;  // Among its schema's components, resources, events or systems.
};

// A schema while its members are being checked.
struct schema_draft {
    declaration_id source = 0;
    model::schema model;
    std::optional<unchecked::type_id> group_enum;
    bool groups_known = true;  // False after an error in group_enum or default_group.
    std::size_t default_group = 0;
    bool pure = false;
    bool fresh = false;
    bool relaxed = false;
    std::vector<declaration_id> members;
};

struct context {
    const unchecked::program& input;
    diagnostics::collector& problems;
    std::vector<declaration_state> states;  // One for each declaration.
    std::vector<schema_draft> schemas;
    std::multimap<unchecked::type_id, declaration_id> marks;  // Of a type itself, and of its aliases.

    [[nodiscard]] const unchecked::declaration& declaration(declaration_id id) const {
        return input.declarations[id];
    }
    [[nodiscard]] const unchecked::type& type(unchecked::type_id id) const { return input.types[id]; }
};

// The steps, each in the file that is named beside it.
bool check_nesting(const context& ctx);                                              // nesting.cpp
void assign_roles(context& ctx);                                                     // attributes.cpp
void find_schemas(context& ctx);                                                     // schemas.cpp
void check_component_or_event(const context& ctx, declaration_id id, bool relaxed);  // members.cpp
void check_resource(const context& ctx, declaration_id id, bool relaxed);            // members.cpp
void resolve_storage(context& ctx, schema_draft& schema);                            // storage.cpp
void resolve_systems(context& ctx, schema_draft& schema);                            // systems.cpp
void resolve_hooks(context& ctx, schema_draft& schema);                              // hooks.cpp
void check_purity(const context& ctx);                                               // purity.cpp
void resolve_shapes(context& ctx, model::program& program);                          // shapes.cpp

// The first of that kind, or null.
const unchecked::attribute* find_attribute(const unchecked::declaration& owner, attribute_kind kind);
// The first of that name, or null. The name of a positional argument is empty.
const unchecked::argument* find_argument(const unchecked::declaration& owner, attribute_kind kind,
                                         std::string_view name);
// Those that `recs::was` gives, each once.
std::vector<std::string> earlier_names(const unchecked::declaration& owner);
model::declaration declaration_from(const unchecked::declaration& source);
// "Health", of "game::Health".
std::string_view last_part(std::string_view name);
// As the user might write it: "const game::Health&".
std::string describe(const context& ctx, unchecked::type_use use);

// What marks the type in the function's schema, or else in any other.
std::optional<declaration_id> mark_of(const context& ctx, declaration_id function, unchecked::type_id type);
// Whether that makes it a component, a resource or an event.
bool has_role(const context& ctx, declaration_id function, unchecked::type_id type, role wanted);
// Whether that was reported, so that the type's role is unknown.
bool has_invalid_mark(const context& ctx, declaration_id function, unchecked::type_id type);
// Its index in the function's schema. Empty, with an error here or before, if it has none.
std::optional<std::size_t> index_in_schema(const context& ctx, declaration_id function,
                                           unchecked::type_id type, const model::position& where);

// Of a component, resource or event that has its index.
model::datum datum_of(const declaration_state& state);
// What saves call a member of the schema: its name without the schema's namespace.
std::string saved_name_of(const context& ctx, const schema_draft& schema, const std::string& name);

}  // namespace recs::gen::check
