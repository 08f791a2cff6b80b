#pragma once

#include "tanks.recs.h"

namespace tanks {

using Scene = recs::scene<Schema>;

}  // namespace tanks
