// Copies of the values of managed components, kept where only the components' ids are known.
#pragma once

#include "recs/detail/base/arena.h"
#include "recs/detail/storage/component_row.h"

namespace recs::detail {

// A base for the values of one component.
struct erased_values {
    erased_values() = default;
    erased_values(const erased_values&) = delete;
    erased_values& operator=(const erased_values&) = delete;
    virtual ~erased_values() = default;
};

// Owns one for each component that has asked.
class erased_columns {
public:
    erased_columns() = default;
    erased_columns(const erased_columns&) = delete;
    erased_columns& operator=(const erased_columns&) = delete;

    RECS_NOINLINE ~erased_columns() {
        for (const erased_values* const each : columns_) {
            delete each;
        }
    }

    // Null until find_or_add(). A component's `Values` must always be the same type, or a base of it.
    template <class Values>
    [[nodiscard]] Values* find(component_id c) const {
        return c < columns_.size() ? static_cast<Values*>(columns_[c]) : nullptr;
    }

    template <class Values>
    Values& find_or_add(component_id c) {
        if (c >= columns_.size()) {
            columns_.add_many(memory_, c + 1 - columns_.size());
        }
        if (columns_[c] == nullptr) {
            columns_[c] = new Values;
        }
        return static_cast<Values&>(*columns_[c]);
    }

private:
    arena memory_;
    arena_list<erased_values*> columns_;
};

}  // namespace recs::detail
