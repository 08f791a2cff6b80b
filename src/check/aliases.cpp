#include "check/aliases.h"

#include <utility>

#include "fingerprint/sha1.h"

namespace recs::gen::check {

std::string shortened(std::string code, model::program& program) {
    // About ten levels.
    constexpr std::size_t max_length = 512;
    if (code.size() <= max_length) {
        return code;
    }
    // Two generated headers may declare one alias, so long as it names the same type.
    constexpr std::size_t digest_digits = 12;
    std::string name = "recs_type_" + fingerprint::sha1(code).substr(0, digest_digits);
    program.prefixes.emplace_back(model::type_alias{name, std::move(code)});
    return "::recs::detail::" + name;
}

}  // namespace recs::gen::check
