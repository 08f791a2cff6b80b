find_package(Threads REQUIRED)

add_executable(recs_rollback main.cpp)
target_link_libraries(recs_rollback PRIVATE Threads::Threads)
recs_generate(recs_rollback HEADERS duel.h)
recs_expect_output(recs_rollback)
