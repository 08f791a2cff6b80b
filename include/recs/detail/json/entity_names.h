// The names of a file's entities. One may be used before it is given, so a handle is read as the placeholder
// of its name's number.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "recs/detail/json/file_place.h"
#include "recs/detail/persist/name_table.h"
#include "recs/detail/prefab/entity_batch.h"

namespace recs::detail {

struct entity_names {
    name_table table;
    std::vector<index>
        positions;  // By number: the entity's place in the file, or `no_index` until it is given.

    entity use(std::string_view name, const file_place& place) {
        const index number = table.find_or_add(name);
        if (number == positions.size()) {
            positions.push_back(no_index);
            early_uses_.push_back({number, early_places_.size()});
            early_places_.append(place.text()).push_back('\0');
        }
        return entity_batch::placeholder(number);
    }

    // The entity that has the name afterwards, which is an earlier one if it was taken.
    index give(std::string_view name, index position) {
        const index number = table.find_or_add(name);
        positions.resize(table.size(), no_index);
        return positions[number] = positions[number] == no_index ? position : positions[number];
    }

    // Slow, for messages. Empty if it has none.
    [[nodiscard]] std::string_view name_at(index position) const {
        for (index number = 0; number != positions.size(); ++number) {
            if (positions[number] == position) {
                return table[number];
            }
        }
        return {};
    }

    [[nodiscard]] std::vector<std::string_view> given() const {
        std::vector<std::string_view> names;
        for (index number = 0; number != positions.size(); ++number) {
            if (positions[number] != no_index) {
                names.push_back(table[number]);
            }
        }
        return names;
    }

    struct missing_name {
        std::string_view name;
        const char* first_use = nullptr;  // Null if no name is missing.
    };

    [[nodiscard]] missing_name find_missing() const {
        for (const early_use& use : early_uses_) {
            if (positions[use.number] == no_index) {
                return {table[use.number], early_places_.c_str() + use.place};
            }
        }
        return {};
    }

private:
    struct early_use {
        index number;
        std::size_t place;  // In early_places_, where each ends with a null byte.
    };

    std::vector<early_use> early_uses_;
    std::string early_places_;
};

}  // namespace recs::detail
