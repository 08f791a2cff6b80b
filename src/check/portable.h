// Which types saves can take, as far as the headers show. A codec that only a source file has may add more.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "check/context.h"

namespace recs::gen::check {

// The types that a standard type which can be saved holds, in the order of its template arguments.
std::vector<unchecked::type_id> held_types(const unchecked::type& type);

// What has no portable value in a member of this type, such as "a pointer or reference"; or nothing. It does
// not look inside the user's classes, which answer for themselves.
std::string problem_in_member(const context& ctx, unchecked::type_id id);

// It has no field and no base.
bool is_empty_class(const context& ctx, unchecked::type_id id);

// Whether a base class is saved as one value, because it has a codec or the runtime knows it.
bool is_value_base(const unchecked::type& type);

// All that the marked types which are not `saved = false` hold, and the components that are compared.
std::set<unchecked::type_id> types_in_saves(const context& ctx);

// Generated code names each private member that it saves, even in a program that never saves. So it does
// that only for a class in a save whose private parts can all be saved, and leaves library objects alone.
class private_member_rules {
public:
    explicit private_member_rules(const context& ctx) : ctx_(ctx), in_saves_(types_in_saves(ctx)) {}

    [[nodiscard]] bool is_in_saves(unchecked::type_id id) const { return in_saves_.contains(id); }

    // Why a member that is not public cannot be saved, as in "holds a pointer or reference"; or nothing.
    std::string problem_with(const unchecked::data_member& member);

private:
    std::string problem_at_any_depth(unchecked::type_id id);
    std::string problem_in_class(const unchecked::type& type);

    const context& ctx_;
    std::set<unchecked::type_id> in_saves_;
    std::map<unchecked::type_id, std::string> known_;
};

}  // namespace recs::gen::check
