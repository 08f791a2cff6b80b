add_executable(recs_demo main.cpp)
recs_generate(recs_demo HEADERS ../balls/balls.h)
