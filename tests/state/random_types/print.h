// Components as C++. The one called `name` is declared beside a namespace `name`_types, which has its parts.
#pragma once

#include <ostream>
#include <string>

#include "types.h"

namespace random_types {

void print_declarations(std::ostream& out, const component& source, const std::string& name);

// Functions that pass each value between the component and the oracle, by name and through the live member of
// each union.
void print_access(std::ostream& out, const component& source, const std::string& name);

}  // namespace random_types
