file(GLOB sources CONFIGURE_DEPENDS *.cpp)
recs_add_test(generator_tests SOURCES ${sources} LABELS generator)
target_link_libraries(generator_tests PRIVATE recs_generator)
recs_build_in_batches(generator_tests)

if(UNIX)
    recs_add_script_tests(generator SCRIPTS tables.sh)
else()
    recs_add_skipped_test(generator_table_tests "they need a Unix system" generator)
endif()

# Each accepted/NAME.h has its expected NAME.recs.h, which is compiled, and run if there is a NAME.cpp.
# RECS_UPDATE_EXPECTED=1 ctest -L generator rewrites every expected file.
find_path(RECS_GLM_INCLUDE_DIR glm/vec3.hpp)
if(NOT RECS_GLM_INCLUDE_DIR)
    message(FATAL_ERROR "The generator's tests need glm (Debian and Ubuntu: apt install libglm-dev).")
endif()

file(GLOB headers CONFIGURE_DEPENDS accepted/*.h)
list(FILTER headers EXCLUDE REGEX "\\.recs\\.h$")
foreach(header IN LISTS headers)
    cmake_path(GET header STEM name)
    add_test(NAME accepted_${name}_output
             COMMAND "${CMAKE_COMMAND}" "-DGENERATOR=$<TARGET_FILE:recs-gen>" "-DHEADER=${header}"
                     -P "${CMAKE_CURRENT_SOURCE_DIR}/compare_output.cmake")
    set_tests_properties(accepted_${name}_output PROPERTIES LABELS generator)

    # The build takes a fresh copy, so a stale expected file fails its test and not the build that updates it.
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/accepted/${name}.cpp")
        add_executable(accepted_${name} accepted/${name}.cpp)
        add_test(NAME accepted_${name}_run COMMAND accepted_${name})
        set_tests_properties(accepted_${name}_run PROPERTIES LABELS generator)
    else()
        file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include <${name}.recs.h>\n")
        add_library(accepted_${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    endif()
    target_include_directories(accepted_${name} SYSTEM PRIVATE "${RECS_GLM_INCLUDE_DIR}")
    recs_generate(accepted_${name} HEADERS "${header}")
endforeach()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Its comment in Latin-1 is there on purpose.
    target_compile_options(accepted_encodings PRIVATE -Wno-pedantic)

    set(fuzzed frontend/attribute_parser.cpp frontend/lexer.cpp frontend/rewrite.cpp diagnostics/suggest.cpp)
    list(TRANSFORM fuzzed PREPEND "${PROJECT_SOURCE_DIR}/src/")
    add_executable(attribute_fuzzer EXCLUDE_FROM_ALL fuzz/attribute_fuzzer.cpp ${fuzzed})
    target_include_directories(attribute_fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(attribute_fuzzer PRIVATE fmt::fmt)
    target_compile_options(attribute_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_link_options(attribute_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
endif()
