#pragma once

#include <string>
#include <string_view>

namespace recs::gen::fingerprint {

// In lower-case hex. SHA-1 because CMake has it built in; nothing here is a matter of security.
std::string sha1(std::string_view text);

// Its first 48 bits, for names in generated code: short enough to read, and too many to collide in one
// program.
std::string short_digest(std::string_view text);

}  // namespace recs::gen::fingerprint
