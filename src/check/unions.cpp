#include "check/unions.h"

#include <fmt/core.h>

#include <algorithm>

namespace recs::gen::check {

using unchecked::type_kind;

// Bit-fields of one type may still differ in width.
bool union_rules::is_mixed(const unchecked::type& type) const {
    return type.is_union && type.fields.size() > 1 &&
           std::any_of(type.fields.begin(), type.fields.end(), [&](const unchecked::data_member& member) {
               return member.bit_field || !same_type(member.type.id, type.fields[0].type.id);
           });
}

// A member without a portable value, such as a SIMD vector, is another view of one that has.
std::string union_rules::add_mixed(const unchecked::type& type) {
    std::string problem;
    bool filled = false;
    for (const unchecked::data_member& member : type.fields) {
        if (is_portable(member.type.id)) {
            filled = filled || member.fills_parent;
        } else if (problem.empty()) {
            problem = fmt::format("'{}', a member of a union, has no portable value, and no member that has "
                                  "one fills the union",
                                  name_of(member));
        }
    }
    return filled ? "" : problem;
}

// Only classes and enums have one id for each type.
bool union_rules::same_type(unchecked::type_id a, unchecked::type_id b) const {
    const unchecked::type& left = ctx_.type(a);
    const unchecked::type& right = ctx_.type(b);
    if (a == b || left.kind == type_kind::record || left.kind == type_kind::enumeration) {
        return a == b;
    }
    return left.kind == right.kind && left.name == right.name && left.length == right.length &&
           (!left.element || (right.element && same_type(left.element->id, right.element->id)));
}

std::string union_rules::name_of(const unchecked::data_member& member) const {
    const unchecked::type& type = ctx_.type(member.type.id);
    return member.name.empty() && !type.fields.empty() ? name_of(type.fields[0]) : member.name;
}

bool union_rules::is_portable(unchecked::type_id id) {
    const unchecked::type& type = ctx_.type(id);
    if (type.kind == type_kind::array) {
        return is_portable(type.element->id);
    }
    if (type.kind != type_kind::record) {
        return !type.element && type.kind != type_kind::other && type.name != "long double";
    }
    if (const auto known = portable_.find(id); known != portable_.end()) {
        return known->second;
    }
    bool portable = true;
    if (type.name == "std::array" || type.name == "std::pair") {
        for (const unchecked::type_use& argument : type.arguments) {
            portable = is_portable(argument.id) && portable;
        }
    } else if (type.origin != unchecked::library::user) {
        portable = type.name == "recs::entity";
    } else {
        for (const unchecked::base_class& base : type.bases) {
            portable = base.type && is_portable(*base.type) && base.is_public && portable;
        }
        bool filled = false;
        for (const unchecked::data_member& member : type.fields) {
            const bool readable = is_portable(member.type.id) && member.is_public;
            portable = portable && readable;
            filled = filled || (readable && member.fills_parent);
        }
        portable = portable || (type.is_union && filled);
    }
    return portable_[id] = portable;
}

}  // namespace recs::gen::check
