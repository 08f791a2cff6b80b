// Has Clang work out what the arguments of attributes mean.
#pragma once

#include <string>

#include "frontend/marks.h"
#include "frontend/names.h"
#include "frontend/probes.h"
#include "frontend/type_reader.h"
#include "model/unchecked.h"

namespace recs::gen::frontend {

// Code that Clang confirms to name the struct or enum from the global scope. Empty if there is none.
std::string code_for_type(CXCursor declaration, probes& questions);

void evaluate(model::unchecked::argument& argument, const scope& where, const marks& marked,
              probes& questions, type_reader& types);

}  // namespace recs::gen::frontend
