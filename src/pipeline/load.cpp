#include "pipeline/load.h"

#include <utility>

#include "check/check.h"

namespace recs::gen::pipeline {

loaded load(const frontend::request& input, diagnostics::collector& problems) {
    frontend::result read = frontend::read(input, problems);
    loaded result{read.program ? check::apply_rules(*read.program, problems) : std::nullopt,
                  std::move(read.files_read)};
    // Each step reports in its own order, but people read a file from the top.
    problems.sort_by_position();
    return result;
}

}  // namespace recs::gen::pipeline
