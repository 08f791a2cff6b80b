// Matches the enumerators in a save to today's, by name.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "recs/detail/persist/save_format.h"

namespace recs::detail {

class enum_match {
public:
    // What has become of a saved value. The names are saved ones.
    struct outcome {
        const std::string* name = nullptr;   // Null when no enumerator stands for it any more.
        const std::string* rival = nullptr;  // Another of its names, which has a different value now.
        std::uint64_t value = 0;
    };

    enum_match() = default;

    // An enumerator keeps its name, or else is taken as renamed when a new name has its value.
    enum_match(const std::vector<saved_enumerator>& saved, const std::vector<saved_enumerator>& today) {
        std::map<std::string_view, std::uint64_t> values_today;
        std::map<std::string_view, std::uint64_t> saved_values;
        std::map<std::uint64_t, std::set<std::uint64_t>> origins;  // Of today's values, by their names.
        std::set<std::uint64_t> newly_named;
        for (const saved_enumerator& old : saved) {
            saved_values.emplace(old.name, old.value);
        }
        for (const saved_enumerator& each : today) {
            values_today.emplace(each.name, each.value);
            if (const auto old = saved_values.find(each.name); old != saved_values.end()) {
                origins[each.value].insert(old->second);
            } else {
                newly_named.insert(each.value);
            }
        }
        std::vector<const saved_enumerator*> removed;
        for (const saved_enumerator& old : saved) {
            outcome& result = outcomes_[old.value];
            const auto same = values_today.find(old.name);
            if (same == values_today.end() && !newly_named.contains(old.value)) {
                removed.push_back(&old);
                continue;
            }
            const std::uint64_t value = same == values_today.end() ? old.value : same->second;
            renumbered_ = renumbered_ || value != old.value;
            if (result.name == nullptr) {
                result = {&old.name, nullptr, value};
            } else if (result.value != value) {
                result.rival = &old.name;
            }
        }
        // An alias that outlives its partner, and now goes with what was another value, cannot speak for it.
        for (const saved_enumerator* const old : removed) {
            outcome& result = outcomes_[old->value];
            if (result.name != nullptr && origins[result.value].size() > 1) {
                result.rival = &old->name;
            }
        }
    }

    // Null for a value that had no name.
    [[nodiscard]] const outcome* find(std::uint64_t saved) const {
        const auto found = outcomes_.find(saved);
        return found == outcomes_.end() ? nullptr : &found->second;
    }

    [[nodiscard]] bool renumbered() const { return renumbered_; }

private:
    std::map<std::uint64_t, outcome> outcomes_;
    bool renumbered_ = false;
};

}  // namespace recs::detail
