// One system's turn in the interpreter.
#pragma once

#include <vector>

#include "runtime/random/world.h"

namespace reference {

struct command {
    action what = action::none;
    id component = 0;
    recs::entity target;  // For a neighbour, only its index counts.
    fields data;
    bool creates = false;  // The target, which is provisional, before it sets the component.
};

// `order` has every index, in the order in which the scene holds them.
void run_pass(world& scene, id s, const std::vector<recs::index>& order, std::vector<command>& queue);

}  // namespace reference
