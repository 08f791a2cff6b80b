add_executable(recs_events main.cpp)
recs_generate(recs_events HEADERS archers.h)
recs_expect_output(recs_events)
