// One run of the generator.
#pragma once

#include "failure.h"
#include "options.h"

namespace recs::gen::cli {

// Reads, plans, reports and writes. Nothing is written unless all before it succeeded.
exit_status generate(const options& settings);

}  // namespace recs::gen::cli
