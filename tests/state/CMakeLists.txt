find_package(Threads REQUIRED)

recs_add_test(state_tests SOURCES churn.cpp profile_test.cpp reflect_test.cpp snapshot_test.cpp
              HEADERS zoo.h SANITIZE address OPTIONS -O0 -UNDEBUG LABELS runtime)
recs_generate(state_tests HEADERS neighbour.h)
target_link_libraries(state_tests PRIVATE Threads::Threads)
