# cmake/recs-gdb.py, on a program that is built as a user would build it.

find_program(RECS_GDB gdb)
if(NOT RECS_GDB OR CMAKE_CROSSCOMPILING OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    recs_add_skipped_test(debugger_tests "they need gdb, on Linux" debugger portability)
    return()
endif()

add_library(debugger_schemas INTERFACE)
recs_generate(debugger_schemas HEADERS town.h)
recs_generate(debugger_schemas HEADERS yard.h)
recs_generate(debugger_schemas HEADERS shed.h)

foreach(level IN ITEMS 0 2)
    add_executable(debugger_O${level} program.cpp)
    target_link_libraries(debugger_O${level} PRIVATE debugger_schemas)
    target_compile_options(debugger_O${level} PRIVATE -g -O${level} -fdata-sections)
    target_link_options(debugger_O${level} PRIVATE LINKER:--gc-sections)
endforeach()

recs_add_script_tests(debugger SCRIPTS gdb_test.sh
                      ENVIRONMENT "GDB=${RECS_GDB}" "STRIP=${CMAKE_STRIP}" "UNOPTIMISED=$<TARGET_FILE:debugger_O0>"
                                  "OPTIMISED=$<TARGET_FILE:debugger_O2>")

# Each compiler writes its own kind of debug information.
get_property(tests DIRECTORY PROPERTY TESTS)
set_property(TEST ${tests} APPEND PROPERTY LABELS portability)
