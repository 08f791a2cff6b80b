# recs_expect_output(<target>): a test that the program prints the expected.txt of the current folder.
# This file is also the script which that test runs.

if(CMAKE_SCRIPT_MODE_FILE)
    execute_process(COMMAND ${EMULATOR} "${PROGRAM}" OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
    file(READ "${EXPECTED}" expected)
    string(REPLACE "\r" "" printed "${printed}")
    if(NOT printed STREQUAL expected)
        message(FATAL_ERROR "${PROGRAM} printed:\n${printed}\n${EXPECTED} says:\n${expected}")
    endif()
    return()
endif()

function(recs_expect_output target)
    if(RECS_BUILD_TESTS)
        add_test(NAME ${target}_output
                 COMMAND "${CMAKE_COMMAND}" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
                         "-DPROGRAM=$<TARGET_FILE:${target}>" "-DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/expected.txt"
                         -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
        set_tests_properties(${target}_output PROPERTIES LABELS examples)
    endif()
endfunction()
