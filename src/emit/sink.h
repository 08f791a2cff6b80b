// Where text goes that may be too large to hold.
#pragma once

#include <functional>
#include <string_view>

namespace recs::gen::emit {

// Takes the text piece by piece. It may throw, which ends the writing.
using sink = std::function<void(std::string_view)>;

}  // namespace recs::gen::emit
