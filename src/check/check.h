// Applies every rule to what the headers say, and resolves names to indices.
#pragma once

#include <optional>

#include "diagnostics/collector.h"
#include "model/schema.h"
#include "model/unchecked.h"

namespace recs::gen::check {

// After an error, the result holds the schemas and systems that are valid, so that the same run can
// report their cycles. It is empty when no schema is.
std::optional<model::program> apply_rules(const model::unchecked::program& input,
                                          diagnostics::collector& problems);

}  // namespace recs::gen::check
