// Each NAME_recs.cpp is compiled twice: for the default schema, and with BENCH_PACKED_SCHEMA for its
// packed twin. Both go into one program.
#pragma once

#include "recs/scene.h"

#ifdef BENCH_PACKED_SCHEMA

// Reopening one of these namespaces extends the twin's, which keeps its types apart from the default's.
inline namespace packed_twin {
namespace crowd {}
namespace frame {}
namespace single {}
namespace skirmish {}
}  // namespace packed_twin

// The group lets a tick's systems be timed apart from its end.
#define BENCH_SCHEMA(...) recs::schema(__VA_ARGS__, packed, group_enum = bench::group)

#else
#define BENCH_SCHEMA(...) recs::schema(__VA_ARGS__)
#endif

namespace bench {
enum class group { only };
}
