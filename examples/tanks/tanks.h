// A real-time strategy game. rules/data.h has what all its parts share, and each other header a set of
// systems.
#pragma once

#include "draw/bars.h"
#include "draw/minimap.h"
#include "rules/driving.h"
#include "rules/economy.h"
#include "rules/effects.h"
#include "rules/gunnery.h"
#include "rules/opponent.h"
#include "rules/physics.h"
#include "rules/squads.h"
