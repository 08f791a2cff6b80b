add_executable(recs_saving main.cpp)
recs_generate(recs_saving HEADERS farm.h)
recs_expect_output(recs_saving)
