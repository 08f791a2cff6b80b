// Each NAME_recs.cpp is compiled twice: for the default schema, and with BENCH_PACKED_SCHEMA for its
// packed twin. Both go into one program.
#pragma once

#include "recs/scene.h"

#ifdef BENCH_PACKED_SCHEMA

// Goes before the name of a namespace. Types of one name in both would be one type to the linker.
#define BENCH_TWIN packed_twin::

// The group lets a tick's systems be timed apart from its end.
#define BENCH_SCHEMA(...) recs::schema(__VA_ARGS__, packed, group_enum = bench::group)

#else
#define BENCH_TWIN
#define BENCH_SCHEMA(...) recs::schema(__VA_ARGS__)
#endif

namespace bench {
enum class group { only };
}
