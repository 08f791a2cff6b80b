// Has a generated header of its own, which describes the same types as that of aliases.h.
#pragma once

#include "recs/scene.h"
#include "vendor.h"

namespace editor {
struct [[recs::schema(entity_capacity = 200, relaxed)]] Schema {};

using Swatch [[recs::component, recs::was("Tint")]] = vendor::Colour;
using Clock [[recs::component, recs::was("Fuse")]] = vendor::Timer;
}  // namespace editor
