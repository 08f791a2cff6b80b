#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace recs::gen::schedule {

// A small sorted set of components or of systems.
class id_set {
public:
    void insert(std::size_t id) {
        const auto place = std::lower_bound(ids_.begin(), ids_.end(), id);
        if (place == ids_.end() || *place != id) {
            ids_.insert(place, id);
        }
    }

    [[nodiscard]] bool empty() const { return ids_.empty(); }
    [[nodiscard]] bool contains(std::size_t id) const {
        return std::binary_search(ids_.begin(), ids_.end(), id);
    }
    [[nodiscard]] std::vector<std::size_t>::const_iterator begin() const { return ids_.begin(); }
    [[nodiscard]] std::vector<std::size_t>::const_iterator end() const { return ids_.end(); }

    // The lowest id in both.
    [[nodiscard]] std::optional<std::size_t> shared_with(const id_set& other) const {
        const auto shared = std::find_if(begin(), end(), [&](std::size_t id) { return other.contains(id); });
        return shared == end() ? std::nullopt : std::optional{*shared};
    }

private:
    std::vector<std::size_t> ids_;
};

}  // namespace recs::gen::schedule
