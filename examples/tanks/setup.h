// Makes a new game from the JSON files. A mistake in one is thrown as a Mistake that starts with its path.
#pragma once

#include <filesystem>

#include "checks.h"

namespace tanks {

// The panel has room for this many cards.
inline constexpr std::size_t most_offers = 6;

// Each TYPE.json in the folder is a unit type.
Designs read_designs(const std::filesystem::path& folder);

Scene read_map(const std::filesystem::path& path, const Designs& designs, std::uint64_t seed);

}  // namespace tanks
