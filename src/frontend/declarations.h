#pragma once

#include "frontend/marks.h"
#include "frontend/probes.h"
#include "frontend/sources.h"
#include "model/unchecked.h"

namespace recs::gen::frontend {

// Everything but the bodies. The result is complete only when no new question was asked.
model::unchecked::program read_declarations(const marks& marked, sources& files, probes& questions);

}  // namespace recs::gen::frontend
