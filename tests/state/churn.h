// Random use of a scene, and a description of one that goes through the public calls alone.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "zoo.recs.h"

namespace zoo {

using scene = recs::scene<Schema>;

// The same seed gives the same calls on every platform. Returns the handles that create gave.
std::vector<std::uint64_t> churn(scene& target, std::uint64_t seed, int steps);

enum class absent_slots { ignored, included };

// Leaves out what is not saved.
std::string describe(const scene& source, absent_slots absent = absent_slots::ignored);

}  // namespace zoo
