// Checks that each argument of an attribute has the right kind of value, and that repeats of it agree.
#pragma once

#include "check/context.h"

namespace recs::gen::check {

void check_arguments(context& ctx, declaration_id id);

}  // namespace recs::gen::check
