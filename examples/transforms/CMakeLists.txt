add_executable(recs_transforms main.cpp)
recs_generate(recs_transforms HEADERS tank.h)
recs_expect_output(recs_transforms)
