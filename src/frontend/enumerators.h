// Reads the enumerators of enums.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "frontend/libclang.h"
#include "model/unchecked_types.h"

namespace recs::gen::frontend {

// Clang instantiates an enum inside a template only once some code names an enumerator. The model must not
// depend on that, so such an enum is read from the template, which has the same names.
class enumerator_reader {
public:
    std::vector<model::unchecked::enumerator> read(CXCursor enumeration);

private:
    CXCursor definition_in_template(CXCursor enumeration);

    // The enums as they are written, by place. Filled when first needed.
    std::optional<std::multimap<file_offset, CXCursor>> written_;
};

}  // namespace recs::gen::frontend
