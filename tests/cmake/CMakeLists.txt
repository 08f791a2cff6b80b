# The folders in projects/ are outside projects: the scripts copy, configure and build them.
if(NOT UNIX OR NOT RECS_INSTALL)
    recs_add_skipped_test(cmake_tests "they need a Unix system and RECS_INSTALL=ON" cmake)
    return()
endif()

recs_add_script_tests(cmake SCRIPTS flags.sh)
if(NOT RECS_SLOW_TESTS)
    return()
endif()

add_executable(print_fingerprint print_fingerprint.cpp)
target_link_libraries(print_fingerprint PRIVATE recs_generator)

recs_add_script_tests(cmake SCRIPTS generate.sh package.sh pregenerated.sh tutorial.sh
                      ENVIRONMENT "PRINT_FINGERPRINT=$<TARGET_FILE:print_fingerprint>")

# Never built here, but known to the linter this way.
add_subdirectory(projects/features EXCLUDE_FROM_ALL)
foreach(folder IN ITEMS projects/minimal "${PROJECT_SOURCE_DIR}/examples/makefile")
    cmake_path(GET folder FILENAME name)
    add_library(outside_${name} OBJECT EXCLUDE_FROM_ALL "${folder}/main.cpp")
    recs_generate(outside_${name} HEADERS "${folder}/game.h")
endforeach()
add_library(outside_web OBJECT EXCLUDE_FROM_ALL projects/web/memory.cpp)
recs_generate(outside_web HEADERS projects/web/sizes.h)
