# What ./dev portability runs on every platform, beside the runtime tests.

add_library(own_library OBJECT EXCLUDE_FROM_ALL own_library.cpp)
recs_generate(own_library HEADERS own_library.h)

add_custom_target(portability_tests)
add_dependencies(portability_tests format_tests own_library)

if(EMSCRIPTEN)
    recs_add_skipped_test(shared_library_tests "CMake builds no shared libraries for Emscripten" portability)
else()
    # Hidden symbols give each side its own copy of every inline variable, as a Windows DLL has.
    add_library(plugin SHARED plugin.cpp)
    recs_generate(plugin HEADERS herd.h)
    recs_add_test(shared_library_tests SOURCES shared_library_test.cpp LABELS portability)
    target_link_libraries(shared_library_tests PRIVATE plugin)
    set_target_properties(plugin shared_library_tests PROPERTIES CXX_VISIBILITY_PRESET hidden
                                                                 VISIBILITY_INLINES_HIDDEN ON)
    add_dependencies(portability_tests shared_library_tests)
endif()

if(TARGET debugger_O0)
    add_dependencies(portability_tests debugger_O0 debugger_O2)
endif()
add_subdirectory(reload)

if(RECS_BUILD_EXAMPLES)
    add_dependencies(portability_tests recs_checked_in)
    add_test(NAME checked_in_example COMMAND recs_checked_in)
    set_tests_properties(checked_in_example PROPERTIES LABELS portability PASS_REGULAR_EXPRESSION "^log 1 has burnt out")
else()
    recs_add_skipped_test(checked_in_example "it needs RECS_BUILD_EXAMPLES=ON" portability)
endif()
