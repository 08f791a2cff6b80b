#pragma once

#include <string>
#include <string_view>

namespace recs::gen::fingerprint {

// In lower-case hex. SHA-1 because CMake has it built in; nothing here is a matter of security.
std::string sha1(std::string_view text);

}  // namespace recs::gen::fingerprint
