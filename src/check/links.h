// What makes a component a link, and what systems may do with one.
#pragma once

#include <cstddef>
#include <optional>

#include "check/context.h"

namespace recs::gen::check {

// Fills in `link` if the component is marked as one. Its children have been numbered.
void read_link(const context& ctx, schema_draft& schema, const unchecked::declaration& source,
               std::size_t id);

// The link that a function names in `owner`, such as "recs::target". Empty after an error.
std::optional<std::size_t> find_link(const context& ctx, declaration_id function, unchecked::type_use named,
                                     const std::string& owner, const model::position& where);

// Whether the parameter leaves every link as it is. If not, it reports an error.
bool writes_no_link(const context& ctx, const model::schema& schema, const std::string& function,
                    const model::parameter& parameter);

// Reads `parents_first` or `children_first`. False after an error.
bool read_tree_order(const context& ctx, schema_draft& schema, declaration_id id, model::system& system);

}  // namespace recs::gen::check
