#pragma once

#include <string>
#include <vector>

namespace recs::gen::fingerprint {

// Words, literals, whole preprocessor lines and single characters, without comments. This is no C++
// lexer: it does exactly what _recs_tokens in cmake/recs_fingerprint.cmake can.
std::vector<std::string> tokens(std::string text);

}  // namespace recs::gen::fingerprint
