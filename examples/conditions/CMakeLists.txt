add_executable(recs_conditions main.cpp)
recs_generate(recs_conditions HEADERS siege.h)
recs_expect_output(recs_conditions)
