find_package(Threads REQUIRED)

add_executable(recs_sums main.cpp)
target_link_libraries(recs_sums PRIVATE Threads::Threads)
recs_generate(recs_sums HEADERS cargo.h)
recs_expect_output(recs_sums)
