// Checks a file's links once all its entities are read, and turns its "linked" lists into a batch's order.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "recs/detail/base/find_cycle.h"
#include "recs/detail/json/batch_links.h"
#include "recs/detail/json/read_context.h"

namespace recs::detail {

// One array under "linked".
struct holder_list {
    component_id link;
    index target;
    std::vector<entity> holders;  // Placeholders.
};

class link_checker {
public:
    link_checker(read_context& context, entity_batch& batch, const link_row& link, const char* name)
        : context_{context}, batch_{batch}, link_{link}, name_{name}, targets_{targets_in(batch, link)} {}

    bool check_for_cycle() {
        const std::size_t start = link_.is_tree() ? find_cycle(targets_) : nowhere;
        if (start == nowhere) {
            return true;
        }
        constexpr std::size_t most_shown = 8;
        const auto first = static_cast<index>(start);
        std::string cycle;
        index at = first;
        for (std::size_t shown = 0; shown == 0 || (at != first && shown != most_shown);
             ++shown, at = targets_[at]) {
            cycle += quoted_excerpt(context_.names.name_at(at)) + " -> ";
        }
        cycle += (at == first ? "" : "... -> ") + quoted_excerpt(context_.names.name_at(first));
        return fail(first, "components", nowhere,
                    "the links form a cycle, " + cycle + ", and a tree has none; remove one of them");
    }

    // The holders that a list leaves out follow those that it has.
    bool apply(const std::vector<holder_list>& lists) {
        std::vector<bool> is_listed(targets_.size()), has_list(targets_.size());
        for (const holder_list& each : lists) {
            if (each.link != link_.component) {
                continue;
            }
            has_list[each.target] = true;
            for (std::size_t i = 0; i != each.holders.size(); ++i) {
                const index holder = position_in(batch_, each.holders[i]);
                if (targets_[holder] != each.target || is_listed[holder]) {
                    return fail(each.target, "linked", i,
                                quoted_excerpt(context_.names.name_at(holder)) +
                                    (targets_[holder] != each.target ? " has no such link to this entity"
                                                                     : " is listed twice") +
                                    "; remove it");
                }
                is_listed[holder] = true;
                batch_.link_order.push_back({link_.component, holder});
            }
        }
        for (index holder = 0; holder != targets_.size(); ++holder) {
            if (targets_[holder] != no_index && has_list[targets_[holder]] && !is_listed[holder]) {
                batch_.link_order.push_back({link_.component, holder});
            }
        }
        return true;
    }

private:
    bool fail(index position, const char* section, std::size_t element, const std::string& cause) {
        file_place place{{{"entities"}, {{}, position}, {section}, {name_}},
                         context_.names.name_at(position)};
        if (element != nowhere) {
            place.steps.push_back({{}, element});
        }
        return context_.fail_at(place.text(), cause);
    }

    read_context& context_;
    entity_batch& batch_;
    const link_row& link_;
    const char* name_;
    std::vector<index> targets_;
};

}  // namespace recs::detail
