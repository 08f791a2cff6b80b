#include "pipeline/load.h"

#include <utility>

#include "check/check.h"

namespace recs::gen::pipeline {

loaded load(const frontend::request& input, diagnostics& found) {
    frontend::result read = frontend::read(input, found);
    loaded result{read.program ? check::apply_rules(*read.program, found) : std::nullopt,
                  std::move(read.files_read)};
    // Each step reports in its own order, but people read a file from the top.
    found.sort_by_position();
    return result;
}

}  // namespace recs::gen::pipeline
