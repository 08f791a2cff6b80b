add_executable(recs_hooks main.cpp)
recs_generate(recs_hooks HEADERS sounds.h)
recs_expect_output(recs_hooks)
