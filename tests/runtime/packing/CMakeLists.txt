add_runtime_test(packing_tests SOURCES order_test.cpp pace_test.cpp state_test.cpp HEADERS towns.h SANITIZE address)
recs_build_in_batches(packing_tests)
