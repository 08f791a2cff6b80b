// The last few seconds of a scene.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "recs/snapshot.h"

namespace game {

template <class Schema>
class History {
public:
    explicit History(std::size_t ticks) : ring_(ticks) {}

    // Overwrites the oldest snapshot, and reuses its memory.
    void record(const recs::scene<Schema>& scene) {
        ring_[next_].capture(scene);
        next_ = (next_ + 1) % ring_.size();
        kept_ = std::min(kept_ + 1, ring_.size());
    }

    // Does nothing once the history is used up.
    void step_back(recs::scene<Schema>& scene) {
        if (kept_ != 0) {
            --kept_;
            next_ = (next_ + ring_.size() - 1) % ring_.size();
            ring_[next_].restore(scene);
        }
    }

    void forget() { kept_ = 0; }

    [[nodiscard]] float fullness() const {
        return static_cast<float>(kept_) / static_cast<float>(ring_.size());
    }

private:
    std::vector<recs::snapshot<Schema>> ring_;
    std::size_t next_ = 0;
    std::size_t kept_ = 0;
};

}  // namespace game
