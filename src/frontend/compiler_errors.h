#pragma once

#include "diagnostics/collector.h"
#include "frontend/libclang.h"
#include "frontend/marks.h"
#include "frontend/probes.h"
#include "frontend/sources.h"

namespace recs::gen::frontend {

// Classifies Clang's diagnostics. Errors in declarations and marks that did not bind are reported, errors
// in probes go to their questions, and errors in function bodies are left to the compiler.
// Returns false if Clang gave up, so that its tree says nothing reliable.
bool report_compiler_errors(CXTranslationUnit unit, sources& files, const marks& bound, probes& questions,
                            diagnostics::collector& problems);

}  // namespace recs::gen::frontend
