// An ecosystem. data.h has its components and resources, and each other header a set of systems.
#pragma once

#include "animals.h"
#include "grid.h"
#include "plants.h"
