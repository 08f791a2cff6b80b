// Both throw a Mistake when they fail, and then neither the game in progress nor the file has changed.
#pragma once

#include <filesystem>

#include "checks.h"

namespace tanks {

void save_match(const Scene& scene, const std::filesystem::path& path);

Scene load_match(const std::filesystem::path& path, const Designs& designs);

}  // namespace tanks
