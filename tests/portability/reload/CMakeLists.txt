# Only glibc is known to unload a library as soon as it is closed.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__GLIBC__ cstdlib RECS_HAS_GLIBC)
if(NOT RECS_HAS_GLIBC)
    recs_add_skipped_test(reload_tests "they need glibc's dlclose" portability)
    return()
endif()

find_package(Threads REQUIRED)

add_library(reload_schema INTERFACE)
recs_generate(reload_schema HEADERS farm.h)

# Default visibility and no optimisation leave the most symbols that could keep it loaded.
add_library(reload_objects OBJECT plugin.cpp)
set_target_properties(reload_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(reload_objects PRIVATE -O0)
target_link_libraries(reload_objects PRIVATE reload_schema)

recs_add_test(reload_tests SOURCES reload_test.cpp LABELS portability)
target_link_libraries(reload_tests PRIVATE reload_schema ${CMAKE_DL_LIBS})
add_dependencies(portability_tests reload_tests)

# The host exports nothing but the check handler, so each plug-in runs its own copy of the runtime.
set_target_properties(reload_tests PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
                                              ENABLE_EXPORTS ON)

foreach(which IN ITEMS first second)
    add_library(reload_${which} MODULE $<TARGET_OBJECTS:reload_objects>)
    target_link_libraries(reload_${which} PRIVATE Threads::Threads)
    add_dependencies(reload_tests reload_${which})
endforeach()
target_compile_definitions(reload_tests PRIVATE "PLUGIN=\"$<TARGET_FILE:reload_first>\""
                                                "OTHER_PLUGIN=\"$<TARGET_FILE:reload_second>\"")

# Apart from the others, since nlohmann-json has symbols of its own that would keep it loaded.
if(TARGET test_nlohmann_json)
    add_library(reload_level MODULE level.cpp)
    target_compile_options(reload_level PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
    target_link_libraries(reload_level PRIVATE reload_schema test_nlohmann_json)
    add_dependencies(reload_tests reload_level)
    target_compile_definitions(reload_tests PRIVATE "LEVEL_PLUGIN=\"$<TARGET_FILE:reload_level>\"")
endif()
