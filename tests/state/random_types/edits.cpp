#include "edits.h"

#include <algorithm>
#include <optional>

namespace random_types {
namespace {

struct place {
    std::size_t type = 0;
    bool in_mixed_union = false;
};

void list_places(const component& owner, place at, std::vector<place>& all) {
    all.push_back(at);
    const type& here = owner.types[at.type];
    if (here.is == form::array) {
        list_places(owner, {here.element, at.in_mixed_union}, all);
    }
    // Editing one of two types that are only alike would make their union a mixed one.
    const bool is_shared = std::ranges::all_of(
        here.members, [&](const member& each) { return each.type == here.members[0].type; });
    for (const member& each : here.members) {
        if (here.is == form::structure || owner.is_mixed(here) || is_shared) {
            list_places(owner, {each.type, at.in_mixed_union || owner.is_mixed(here)}, all);
        }
    }
}

// Each edit gives the outcome that the manual promises, or nothing if it does not apply there.
class editor {
public:
    editor(component& owner, place at, dice& roll) : owner_{owner}, at_{at}, roll_{roll} {}

    std::optional<edit> run() {
        switch (here().is) {
        case form::enumeration:
            return edit_enum();
        case form::array:
            return edit_array();
        case form::structure:
            return edit_struct();
        case form::choice:
            return edit_union();
        default:
            return std::nullopt;
        }
    }

private:
    type& here() { return owner_.types[at_.type]; }

    [[nodiscard]] edit made(const std::string& what, const char* outcome,
                            const char* in_mixed_union = "either") const {
        return {what + " in T" + std::to_string(at_.type), at_.in_mixed_union ? in_mixed_union : outcome, -1};
    }

    std::optional<edit> edit_enum() {
        std::vector<enumerator>& all = here().enumerators;
        const auto chosen = all.begin() + static_cast<std::ptrdiff_t>(roll_.below(all.size()));
        const int unused = all.back().value + 1;
        switch (roll_.below(6)) {
        case 0:
            for (enumerator& each : all) {
                each.value = unused - each.value;
            }
            std::ranges::reverse(all);
            return made("reorder the enumerators", "loads");
        case 1: {
            const int value = chosen->value;
            for (enumerator& each : all) {
                each.value += each.value >= value ? 1 : 0;
            }
            all.insert(chosen, {owner_.next_id++, value, false});
            return made("insert an enumerator", "loads");
        }
        case 2:
            chosen->renamed = true;
            return made("rename an enumerator", "loads");
        case 3:
            all.erase(chosen);
            return made("remove an enumerator", "either");
        default: {
            const auto alias = std::ranges::adjacent_find(all, {}, &enumerator::value);
            if (alias == all.end()) {
                return std::nullopt;
            }
            alias[roll_.one_in(2) ? 0 : 1].value = unused;
            return made("part two aliases", "either");
        }
        }
    }

    edit edit_array() {
        if (roll_.one_in(2)) {
            ++here().length;
            return made("lengthen the array", "loads", "refused");
        }
        --here().length;
        return made("shorten the array", "refused", "refused");
    }

    std::optional<edit> edit_struct() {
        const std::size_t index = roll_.below(here().members.size());
        const auto chosen = [&] { return here().members.begin() + static_cast<std::ptrdiff_t>(index); };
        switch (roll_.below(7)) {
        case 0:
            std::ranges::reverse(here().members);
            return made("reorder the fields", "loads");
        case 1: {
            const member added = random_member(owner_, roll_, 1);
            here().members.insert(chosen(), added);
            return made("add a field", "loads");
        }
        case 2: {
            edit result = made("remove a field", "loads", "refused");
            result.removed = chosen()->id;
            here().members.erase(chosen());
            return result;
        }
        case 3:
            chosen()->renamed = true;
            return made("rename a field", "loads");
        case 4:
            here().packed = !here().packed;
            return made("change the packing", "loads");
        default:
            return change_number(index) ? std::optional(made("change a number's type", "loads_small_numbers"))
                                        : std::nullopt;
        }
    }

    std::optional<edit> edit_union() {
        const bool mixed = owner_.is_mixed(here());
        std::vector<member>& all = here().members;
        const std::size_t index = roll_.below(all.size());
        switch (roll_.below(6)) {
        case 0:
        case 1:
            std::rotate(all.begin(), all.begin() + 1, all.end());
            return made("reorder the union", "loads", "loads");
        case 2:
            all[index].renamed = true;
            return made("rename a union's member", "loads");
        case 3: {
            member added = all[index];
            added.id = owner_.next_id++;
            all.insert(all.begin(), added);
            return made("add a union's member", "loads");
        }
        case 4:
            if (!mixed) {
                return std::nullopt;
            }
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
            return made("remove a union's member", "refused");
        default:
            return change_number(index)
                       ? std::optional(made("change a union's member", mixed ? "refused" : "either"))
                       : std::nullopt;
        }
    }

    bool change_number(std::size_t index) {
        const type old = owner_.types[here().members[index].type];
        const type next = random_number(roll_);
        if (old.is > form::floating ||
            (next.is == old.is && next.bits == old.bits && next.is_signed == old.is_signed)) {
            return false;
        }
        const bool bit_field = here().is == form::structure && next.is == form::integer && roll_.one_in(3);
        const std::size_t added = owner_.add(next);
        here().members[index].type = added;
        here().members[index].bits = bit_field ? 2 + roll_.below(next.bits - 2) : 0;
        return true;
    }

    component& owner_;
    place at_;
    dice& roll_;
};

}  // namespace

edit edit_at_random(component& target, dice& roll) {
    std::vector<place> places;
    list_places(target, {target.root, false}, places);
    target.may_be_in_union = true;
    for (;;) {
        if (const auto made = editor{target, places[roll.below(places.size())], roll}.run()) {
            return *made;
        }
    }
}

}  // namespace random_types
