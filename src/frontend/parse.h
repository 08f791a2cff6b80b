// The one full parse. It goes through libclang's indexer, which skips the bodies in system headers
// and calls back at each #include. After the user's headers, those calls write the next file of probes
// just before Clang opens it, so probes can depend on the tree without a second parse.
#pragma once

#include <functional>
#include <vector>

#include "frontend/libclang.h"
#include "frontend/probes.h"
#include "frontend/scratch_directory.h"
#include "frontend/sources.h"

namespace recs::gen::frontend {

// `ask` runs before each round of probes. Returns null if libclang refuses the flags or crashes.
owned_unit parse(CXIndex index, const std::vector<std::string>& flags, const sources& files,
                 scratch_directory& scratch, probes& questions,
                 const std::function<void(CXTranslationUnit)>& ask);

}  // namespace recs::gen::frontend
