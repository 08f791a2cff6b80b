# To hunt further: cmake -DRECS_RANDOM_TYPES_FIRST_SEED=100 -DRECS_RANDOM_TYPES_SEEDS=10
set(RECS_RANDOM_TYPES_FIRST_SEED 1 CACHE STRING "The seed of the first random types in the tests")
set(RECS_RANDOM_TYPES_SEEDS 1 CACHE STRING "How many schemas of random types the tests compile, each in three versions")

add_executable(write_types write_types.cpp types.cpp edits.cpp print.cpp)
target_include_directories(write_types PRIVATE "${PROJECT_SOURCE_DIR}/tests")
if(NOT MSVC)
    target_compile_options(write_types PRIVATE -O0)
endif()

set(types "${CMAKE_CURRENT_BINARY_DIR}/random_types.h")
set(access "${CMAKE_CURRENT_BINARY_DIR}/random_access.h")
add_custom_command(OUTPUT "${types}" "${access}" DEPENDS write_types
                   COMMAND write_types random_types.h random_access.h
                           ${RECS_RANDOM_TYPES_FIRST_SEED} ${RECS_RANDOM_TYPES_SEEDS})

# Without sanitizers, because fields of packed structs are misaligned on purpose.
add_runtime_test(random_type_tests SOURCES loads_test.cpp oracle.cpp "${access}" HEADERS "${types}")
target_include_directories(random_type_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
