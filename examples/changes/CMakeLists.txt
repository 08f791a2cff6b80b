add_executable(recs_changes main.cpp)
recs_generate(recs_changes HEADERS bars.h)
recs_expect_output(recs_changes)
