#include "types.h"

#include <algorithm>
#include <utility>

namespace random_types {
namespace {

type of_form(form is) {
    type result;
    result.is = is;
    return result;
}

type random_enum(component& owner, dice& roll) {
    type result = of_form(form::enumeration);
    result.bits = 8U << roll.below(4);
    result.is_signed = roll.one_in(2);
    result.in_template = roll.one_in(2);
    int value = result.is_signed ? -2 : 0;
    for (unsigned count = 2 + roll.below(3); count > 0; --count) {
        result.enumerators.push_back({owner.next_id++, value, false});
        value += static_cast<int>(roll.below(3));  // A step of 0 makes an alias.
    }
    return result;
}

std::size_t random_type(component& owner, dice& roll, int depth);

type random_struct(component& owner, dice& roll, int depth) {
    type result = of_form(form::structure);
    result.packed = roll.one_in(4);
    result.in_template = roll.one_in(4);
    for (unsigned count = 2 + roll.below(2); count > 0; --count) {
        result.members.push_back(random_member(owner, roll, depth));
    }
    return result;
}

type random_union(component& owner, dice& roll, int depth) {
    type result = of_form(form::choice);
    const bool was_in_union = std::exchange(owner.may_be_in_union, true);
    const bool same_type = roll.one_in(3);
    for (unsigned count = 2 + roll.below(2); count > 0; --count) {
        member next;
        next.id = owner.next_id++;
        if (same_type && !result.members.empty()) {
            next.type = result.members[0].type;
        } else if (result.members.empty() && roll.one_in(2)) {
            // It is likely to have padding or spare bits, where other members have data.
            next.type = owner.add(random_struct(owner, roll, 0));
        } else {
            next.type = random_type(owner, roll, depth);
        }
        result.members.push_back(next);
    }
    owner.may_be_in_union = was_in_union;
    return result;
}

// At depth 0 it holds no other type.
std::size_t random_type(component& owner, dice& roll, int depth) {
    switch (roll.below(depth == 0 ? 8 : 16)) {
    case 0:
    case 1:
    case 2:
        return owner.add(random_enum(owner, roll));
    case 3:
        return owner.add(owner.may_be_in_union ? random_number(roll) : of_form(form::handle));
    case 8:
    case 9: {
        type array = of_form(form::array);
        array.element = random_type(owner, roll, depth - 1);
        array.length = 2 + roll.below(2);
        array.standard_array = roll.one_in(2);
        return owner.add(array);
    }
    case 10:
    case 11:
        return owner.add(random_struct(owner, roll, depth - 1));
    case 12:
    case 13:
    case 14:
    case 15:
        return owner.add(random_union(owner, roll, depth - 1));
    default:
        return owner.add(random_number(roll));
    }
}

bool are_same(const component& owner, std::size_t first, std::size_t second) {
    const type& a = owner.types[first];
    const type& b = owner.types[second];
    if (first == second || a.is != b.is) {
        return first == second;
    }
    if (a.is == form::array) {
        return a.length == b.length && a.standard_array == b.standard_array &&
               are_same(owner, a.element, b.element);
    }
    return a.is <= form::handle && a.bits == b.bits && a.is_signed == b.is_signed;
}

}  // namespace

std::size_t component::add(type next) {
    types.push_back(std::move(next));
    return types.size() - 1;
}

bool component::is_mixed(const type& which) const {
    return which.is == form::choice && std::ranges::any_of(which.members, [&](const member& each) {
               return !are_same(*this, each.type, which.members[0].type);
           });
}

type random_number(dice& roll) {
    type result;
    if (roll.one_in(8)) {
        result.is = form::boolean;
    } else if (roll.one_in(4)) {
        result.is = form::floating;
        result.bits = 32U << roll.below(2);
    } else {
        result.bits = 8U << roll.below(4);
        result.is_signed = roll.one_in(2);
    }
    return result;
}

member random_member(component& owner, dice& roll, int depth) {
    member result;
    result.id = owner.next_id++;
    result.type = random_type(owner, roll, depth);
    const type& chosen = owner.types[result.type];
    result.anonymous = chosen.is == form::choice && roll.one_in(2);
    if (chosen.is == form::integer && roll.one_in(2)) {
        result.bits = 2 + roll.below(chosen.bits - 2);
    }
    return result;
}

component random_component(dice& roll) {
    component result;
    type root = random_struct(result, roll, 1 + static_cast<int>(roll.below(2)));
    root.in_template = false;
    result.root = result.add(root);
    return result;
}

}  // namespace random_types
