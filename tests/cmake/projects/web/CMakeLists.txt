# Programs for Emscripten's default settings: 16 MB that cannot grow, a small stack, and no exceptions.
cmake_minimum_required(VERSION 3.22)
project(web CXX)
find_package(recs REQUIRED)
enable_testing()

include(../../../docs/blocks.cmake)
read_blocks("${CMAKE_CURRENT_SOURCE_DIR}/../../../../README.md")
file(WRITE "${CMAKE_BINARY_DIR}/game.h" "${block_1_code}")
file(WRITE "${CMAKE_BINARY_DIR}/main.cpp" "${block_2_code}")
add_executable(readme "${CMAKE_BINARY_DIR}/main.cpp")
recs_generate(readme HEADERS "${CMAKE_BINARY_DIR}/game.h")
add_test(NAME readme COMMAND readme)

add_executable(memory memory.cpp)
recs_generate(memory HEADERS sizes.h)
add_test(NAME scenes_that_fit COMMAND memory)
# Emscripten prints a warning for each system call that it lacks.
set_tests_properties(readme scenes_that_fit PROPERTIES FAIL_REGULAR_EXPRESSION "[a-z]")

add_test(NAME a_scene_that_does_not_fit COMMAND memory too-large)
set_tests_properties(a_scene_that_does_not_fit PROPERTIES PASS_REGULAR_EXPRESSION
                     "cannot reserve [0-9]+ bytes for a scene; lower the schema's entity_capacity.*-sALLOW_MEMORY_GROWTH")
