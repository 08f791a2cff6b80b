add_executable(recs_entity_json main.cpp)
recs_generate(recs_entity_json HEADERS knights.h)
recs_expect_output(recs_entity_json)
