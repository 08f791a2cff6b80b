// Matches the enumerators in a save to today's, by name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "recs/detail/persist/numbers.h"
#include "recs/detail/persist/sorted_keys.h"

namespace recs::detail {

// Each leads to the first enumerator with that name or value.
struct enumerator_keys {
    RECS_NOINLINE enumerator_keys(arena& memory, const enumerator_list& all) {
        for (std::size_t i = 0; i != all.size(); ++i) {
            names.add(memory, all[i].name, i);
            values.add(memory, all[i].value, i);
        }
        names.sort();
        values.sort();
    }

    sorted_keys names;
    sorted_keys values;
};

class enum_match {
public:
    // What has become of a saved value. The names are saved ones.
    struct outcome {
        const std::string_view* name = nullptr;   // Null when no enumerator stands for it any more.
        const std::string_view* rival = nullptr;  // Another of its names, which has a different value now.
        std::uint64_t value = 0;
    };

    // An enumerator keeps its name, or else is taken as renamed when a new name has its value.
    RECS_COLD void match(arena& memory, const enumerator_list& saved, const enumerator_list& today) {
        const enumerator_keys before{memory, saved};
        const enumerator_keys now{memory, today};
        arena_list<value_origin> origins;  // By the first of today's enumerators that has the value.
        origins.add_many(memory, today.size());
        for (const enumerator& each : today) {
            value_origin& origin = origins[now.values.find(each.value)];
            if (const std::size_t old = before.names.find(each.name); old == nowhere) {
                origin.newly_named = true;
            } else {
                origin.merged = origin.merged || (origin.was != nullptr && *origin.was != saved[old].value);
                origin.was = &saved[old].value;
            }
        }
        saved_values_ = before.values;
        outcomes_.add_many(memory, saved.size());
        enumerator_list removed;
        for (const enumerator& old : saved) {
            const std::size_t same = now.names.find(old.name);
            const std::size_t heir = now.values.find(old.value);
            if (same == nowhere && (heir == nowhere || !origins[heir].newly_named)) {
                removed.add(memory, old);
                continue;
            }
            outcome& result = outcomes_[saved_values_.find(old.value)];
            const std::uint64_t value = same == nowhere ? old.value : today[same].value;
            renumbered_ = renumbered_ || value != old.value;
            if (result.name == nullptr) {
                result = {&old.name, nullptr, value};
            } else if (result.value != value) {
                result.rival = &old.name;
            }
        }
        // An alias that outlives its partner, and now goes with what was another value, cannot speak for it.
        for (const enumerator& old : removed) {
            outcome& result = outcomes_[saved_values_.find(old.value)];
            if (result.name != nullptr && origins[now.values.find(result.value)].merged) {
                result.rival = &old.name;
            }
        }
    }

    // Null for a value that had no name.
    [[nodiscard]] const outcome* find(std::uint64_t saved) const {
        const std::size_t place = saved_values_.find(saved);
        return place == nowhere ? nullptr : &outcomes_[place];
    }

    [[nodiscard]] bool renumbered() const { return renumbered_; }

private:
    // What the names of one of today's values stood for in the save.
    struct value_origin {
        const std::uint64_t* was = nullptr;
        bool merged = false;  // They stood for several values.
        bool newly_named = false;
    };

    sorted_keys saved_values_;
    arena_list<outcome> outcomes_;  // By the first saved enumerator that has the value.
    bool renumbered_ = false;
};

}  // namespace recs::detail
