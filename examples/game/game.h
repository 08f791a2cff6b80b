// A twin-stick shooter. data.h has its components and resources, and each other header a set of systems.
#pragma once

#include "combat.h"
#include "enemies.h"
#include "player.h"
