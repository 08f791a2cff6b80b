add_executable(recs_spawning main.cpp)
recs_generate(recs_spawning HEADERS guns.h)
recs_expect_output(recs_spawning)
