// Clang drops attributes it does not know, so in memory each `recs::name(...)` becomes a call of a
// macro that Clang keeps a trace of. Clang itself then settles `#if`, macros and what belongs where.
// Every edit keeps its length, so offsets outside the attributes are those of the file on disk.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace recs::gen::frontend {

// Each active mark raises an error with this message, wherever it stands and whether or not it binds.
inline constexpr std::string_view mark_signal = "recs mark";
// Raised after the last header. Without it, the lack of other errors would prove nothing.
inline constexpr std::string_view end_signal = "recs end";
// Each bound mark is an annotation: this prefix, the text as written, a newline, the text expanded.
inline constexpr std::string_view mark_prefix = "recs mark:";

// The -D flags for the macros that rewritten text uses.
std::vector<std::string> rewrite_definitions(const std::string& output_stand_in);

struct rewritten {
    std::string text;
    // From the offset of each mark to the original offsets of the tokens in its text.
    std::map<std::size_t, std::vector<std::size_t>> marks;
    bool includes_output = false;
};

// `is_output` is given the name in each #include, and those it accepts include the stand-in instead.
rewritten rewrite(std::string_view text, const std::function<bool(std::string_view)>& is_output = {});

}  // namespace recs::gen::frontend
