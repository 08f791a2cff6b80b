// What the game needs of its files, beyond the names and types that recs checks. Each throws a Mistake.
#pragma once

#include <stdexcept>

#include "scene.h"

namespace tanks {

struct Mistake : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Puts a place in front of the message of any Mistake that `work` throws.
template <class Work>
auto blaming(const std::string& place, Work work) {
    try {
        return work();
    } catch (const Mistake& mistake) {
        throw Mistake{place + ": " + mistake.what()};
    }
}

// The scene holds one unit, as its file gives it.
void check_unit(const Scene& scene, recs::entity hull);

// The scene holds a map, as its file gives it.
void check_map(const Scene& scene);

// What a map and a save have in common.
void check_match(const Scene& scene);

// How a message names an entity of a map: by where it stands.
std::string describe(const Pose& pose);

}  // namespace tanks
