#pragma once

#include <string>
#include <utility>

#include "diagnostics/diagnostics.h"

namespace recs::gen {

// A note that says what to do, and so points nowhere.
inline note fix(std::string advice) {
    return {{}, std::move(advice)};
}

}  // namespace recs::gen
