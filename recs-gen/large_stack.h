// Clang recurses over whatever the headers nest, such as classes or operators, and 8 MB of stack end at about
// a thousand levels. No limit of ours can be checked before it has parsed them.
#pragma once

#include <functional>

#include "failure.h"

namespace recs::gen::cli {

// Passes on what `work` returns or throws. If even the large stack overflows, the process ends with a
// message. On Windows, or when no thread can be started, this only calls `work`.
exit_status run_on_large_stack(const std::function<exit_status()>& work);

}  // namespace recs::gen::cli
