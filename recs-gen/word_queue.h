// The words of a command line that are still to be read.
#pragma once

#include <deque>
#include <string>
#include <utility>

#include "failure.h"

namespace recs::gen::cli {

using word_queue = std::deque<std::string>;

// The next word, which `flag` needs.
inline std::string pop_word(word_queue& words, const std::string& flag) {
    if (words.empty()) {
        throw failure(wrong_call, "the compiler flag '" + flag + "' needs a value");
    }
    std::string word = std::move(words.front());
    words.pop_front();
    return word;
}

}  // namespace recs::gen::cli
