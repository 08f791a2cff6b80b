# Debug builds are programs of their own, because the linker keeps only one copy of each inline function.
set(twin_sources debug_recs.cpp)
set(twin_headers signatures.h ../frame.h)
set(sources debug_bench.cpp ${twin_sources})
set(peers "")

add_bench(recs_bench_o0 -O0 -UNDEBUG)
add_bench(recs_bench_og -Og -UNDEBUG)
