// The changes that a game makes to a component between two versions.
#pragma once

#include <string>

#include "types.h"

namespace random_types {

struct edit {
    std::string description;
    std::string outcome;  // An enumerator of `outcome`, in oracle.h.
    int removed = -1;     // The field whose values a load drops.
};

edit edit_at_random(component& target, dice& roll);

}  // namespace random_types
