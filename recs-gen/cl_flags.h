// From the flags of MSVC and clang-cl to those of GCC and Clang.
#pragma once

#include <string>
#include <vector>

#include "word_queue.h"

namespace recs::gen::cli {

// Whether no other compiler would be given this word.
bool is_only_for_cl(const std::string& word);

// If the next word is a flag of cl, takes it and its value, and adds what means the same to `translated`.
// That is nothing when it has no bearing on what a header means.
bool translate_cl_flag(word_queue& words, std::vector<std::string>& translated);

}  // namespace recs::gen::cli
