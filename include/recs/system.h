// Code for the C++26 RECS includes this. New code needs only recs/scene.h.
#pragma once

#include "recs/scene.h"
