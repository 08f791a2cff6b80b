# Compiles misuse.cpp with -D${MISTAKE}, and expects exactly one error, which holds MESSAGE.
list(TRANSFORM INCLUDES PREPEND -I)
separate_arguments(FLAGS NATIVE_COMMAND "${FLAGS}")
execute_process(COMMAND "${COMPILER}" ${FLAGS} -std=c++20 -fsyntax-only ${INCLUDES} -D${MISTAKE}
                        "${CMAKE_CURRENT_LIST_DIR}/misuse.cpp"
                OUTPUT_VARIABLE output ERROR_VARIABLE output)
string(REPLACE ";" "," output "${output}")
string(REGEX MATCHALL "error: [^\n]*" errors "${output}")
list(LENGTH errors count)
if(NOT count EQUAL 1 OR NOT errors MATCHES "${MESSAGE}")
    message(FATAL_ERROR "expected one error with '${MESSAGE}', got ${count}:\n${output}")
endif()
