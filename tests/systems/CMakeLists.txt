recs_add_test(richer_system_tests LABELS runtime SANITIZE address
              SOURCES filters_test.cpp changes_test.cpp events_test.cpp provisional_test.cpp sums_test.cpp
                      saved_test.cpp ../state/allocations.cpp
              HEADERS systems.h)
# As one file, since they share a large generated header.
set_target_properties(richer_system_tests PROPERTIES UNITY_BUILD ON)
target_compile_definitions(richer_system_tests PRIVATE RECS_CHECKS=1)
