// How saves and checksums take a union. docs/rollback-and-saves.md has the rules.
#pragma once

#include <map>
#include <string>

#include "check/context.h"

namespace recs::gen::check {

class union_rules {
public:
    explicit union_rules(const context& ctx) : ctx_(ctx) {}

    // Whether it is a union whose members differ in type, and so is kept as bytes.
    [[nodiscard]] bool is_mixed(const unchecked::type& type) const;

    // Why a mixed union cannot be saved, or nothing. Also notes the classes that lie in it.
    std::string add_mixed(const unchecked::type& type);

    // Whether the class lies in a union that was added.
    [[nodiscard]] bool is_inside_mixed(unchecked::type_id id) const { return portable_.contains(id); }

private:
    [[nodiscard]] bool same_type(unchecked::type_id a, unchecked::type_id b) const;
    [[nodiscard]] std::string name_of(const unchecked::data_member& member) const;
    bool is_portable(unchecked::type_id id);

    const context& ctx_;
    std::map<unchecked::type_id, bool> portable_;
};

}  // namespace recs::gen::check
