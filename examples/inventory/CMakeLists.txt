add_executable(recs_inventory main.cpp)
recs_generate(recs_inventory HEADERS items.h)
recs_expect_output(recs_inventory)
