#pragma once

#include "frontend/marks.h"
#include "frontend/sources.h"
#include "model/unchecked.h"

namespace recs::gen::frontend {

// Adds the visible bodies of the marked functions, and of all they call, with their side effects.
void read_bodies(const marks& marked, sources& files, model::unchecked::program& program);

}  // namespace recs::gen::frontend
