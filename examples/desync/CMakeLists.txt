add_executable(recs_desync main.cpp)
recs_generate(recs_desync HEADERS race.h)
recs_expect_output(recs_desync)
