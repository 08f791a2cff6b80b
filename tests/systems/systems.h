// All the schemas of these tests, which share one generated header.
#pragma once

#include "changes.h"
#include "events.h"
#include "filters.h"
#include "provisional.h"
#include "saved.h"
#include "sums.h"
