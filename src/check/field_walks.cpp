#include "check/field_walks.h"

#include <algorithm>
#include <vector>

#include "check/portable.h"
#include "model/wrappers.h"

namespace recs::gen::check {
namespace {

using unchecked::type_id;
using unchecked::type_kind;

// The types one level down in a walk.
std::vector<type_id> parts_of(const unchecked::type& type) {
    if (type.has_codec) {
        return type.encoded ? std::vector{*type.encoded} : std::vector<type_id>{};
    }
    if (type.kind == type_kind::array) {
        return {type.element->id};
    }
    std::vector<type_id> parts = held_types(type);
    if (type.origin == unchecked::library::user && !model::is_eigen_matrix(type.name)) {
        for (const unchecked::data_member& member : type.fields) {
            parts.push_back(member.type.id);
        }
        for (const unchecked::base_class& base : type.bases) {
            if (base.type) {
                parts.push_back(*base.type);
            }
        }
    }
    return parts;
}

// The types that pass the test, and all that hold one of those.
template <class Test>
std::set<type_id> with_holders(const context& ctx, Test test) {
    std::vector<std::vector<type_id>> holders(ctx.input.types.size());
    std::vector<type_id> pending;
    for (type_id id = 0; id < holders.size(); ++id) {
        for (const type_id part : parts_of(ctx.type(id))) {
            holders[part].push_back(id);
        }
        if (test(ctx.type(id))) {
            pending.push_back(id);
        }
    }
    std::set<type_id> found;
    while (!pending.empty()) {
        const type_id next = pending.back();
        pending.pop_back();
        if (found.insert(next).second) {
            pending.insert(pending.end(), holders[next].begin(), holders[next].end());
        }
    }
    return found;
}

bool is_unique_ptr(const unchecked::type& type) {
    return type.name == "std::unique_ptr";
}

// Another thread may be at work beside a lock or an atomic. And moving the entries of a map needs the
// destructor of what they point to.
bool must_be_left_alone(const context& ctx, const unchecked::type& type) {
    if (is_unique_ptr(type) && !type.too_deep) {
        const unchecked::type& owned = ctx.type(type.arguments[0].id);
        return owned.kind == type_kind::record && !owned.defined;
    }
    return type.origin == unchecked::library::standard &&
           (type.name.ends_with("mutex") || type.name.starts_with("std::atomic"));
}

}  // namespace

std::set<type_id> types_with_handles(const context& ctx) {
    std::set<type_id> found =
        with_holders(ctx, [](const unchecked::type& type) { return type.name == "recs::entity"; });
    for (const type_id id :
         with_holders(ctx, [&](const unchecked::type& type) { return must_be_left_alone(ctx, type); })) {
        found.erase(id);
    }
    return found;
}

std::set<type_id> falsely_copyable_types(const context& ctx) {
    const std::set<type_id> owners = with_holders(ctx, is_unique_ptr);
    return with_holders(ctx, [&](const unchecked::type& type) {
        return std::ranges::any_of(held_types(type), [&](type_id held) { return owners.contains(held); });
    });
}

bool can_compare_fields(const context& ctx, type_id start, const std::function<bool(type_id)>& hides_parts) {
    std::set<type_id> seen;
    for (std::vector pending{start}; !pending.empty();) {
        const type_id next = pending.back();
        pending.pop_back();
        const unchecked::type& type = ctx.type(next);
        // A pointer compares by its address, though no save can hold one.
        if (!seen.insert(next).second || type.kind == type_kind::pointer) {
            continue;
        }
        const std::vector<type_id> parts = parts_of(type);
        if (parts.empty() && !problem_in_member(ctx, next).empty()) {
            return false;
        }
        if (!type.has_codec && !model::is_eigen_matrix(type.name) && hides_parts(next)) {
            return false;
        }
        pending.insert(pending.end(), parts.begin(), parts.end());
    }
    return true;
}

}  // namespace recs::gen::check
