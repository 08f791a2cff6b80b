// What can be learnt of a type only from Clang's printed text.
#pragma once

#include <string>
#include <vector>

#include "frontend/libclang.h"

namespace recs::gen::frontend {

// C++ that names the type. It does not compile if the type has an unnamed part.
std::string printed_code(CXType type);

struct printed_base {
    std::string code;
    bool is_public = true;
};

// Before libclang 21, printing an instantiation is the only way to see its bases.
std::vector<printed_base> printed_bases(CXCursor record);

}  // namespace recs::gen::frontend
