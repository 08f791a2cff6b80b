add_executable(recs_filters main.cpp)
recs_generate(recs_filters HEADERS racers.h)
recs_expect_output(recs_filters)
