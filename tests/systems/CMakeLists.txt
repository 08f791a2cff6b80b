recs_add_test(richer_system_tests LABELS runtime SANITIZE address
              SOURCES filters_test.cpp changes_test.cpp events_test.cpp provisional_test.cpp sums_test.cpp
                      saved_test.cpp comparison_test.cpp bodies.cpp ../state/allocations.cpp
              HEADERS systems.h)
recs_build_in_batches(richer_system_tests APART bodies.cpp)
target_compile_definitions(richer_system_tests PRIVATE RECS_CHECKS=1)
