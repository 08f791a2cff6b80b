if(NOT TARGET test_nlohmann_json)
    recs_add_skipped_test(json_tests "they need nlohmann-json" runtime)
    return()
endif()

recs_add_test(json_tests LABELS runtime SANITIZE address
              SOURCES files_test.cpp values_test.cpp errors_test.cpp differences_test.cpp random_test.cpp
              HEADERS schemas.h)
recs_build_in_batches(json_tests)
target_link_libraries(json_tests PRIVATE test_nlohmann_json)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(json_fuzzer EXCLUDE_FROM_ALL json_fuzzer.cpp)
    recs_generate(json_fuzzer HEADERS schemas.h)
    target_link_libraries(json_fuzzer PRIVATE test_nlohmann_json)
    target_compile_options(json_fuzzer PRIVATE -fno-exceptions -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_link_options(json_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
endif()
