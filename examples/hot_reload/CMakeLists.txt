if(NOT UNIX OR EMSCRIPTEN)
    message(STATUS "The example hot_reload is left out: it needs dlopen")
    return()
endif()

set(CMAKE_CXX_VISIBILITY_PRESET hidden)

add_library(recs_hot_reload_schema INTERFACE)
recs_generate(recs_hot_reload_schema HEADERS pond.h)

add_executable(recs_hot_reload main.cpp)
target_link_libraries(recs_hot_reload PRIVATE recs_hot_reload_schema ${CMAKE_DL_LIBS})

foreach(stride IN ITEMS 1 10)
    add_library(recs_hot_reload_${stride} MODULE systems.cpp)
    target_link_libraries(recs_hot_reload_${stride} PRIVATE recs_hot_reload_schema)
    target_compile_definitions(recs_hot_reload_${stride} PRIVATE STRIDE=${stride})
    # Otherwise some parts of the standard library keep a plug-in loaded.
    target_compile_options(recs_hot_reload_${stride} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
    add_dependencies(recs_hot_reload recs_hot_reload_${stride})
endforeach()

target_compile_definitions(recs_hot_reload PRIVATE "FIRST_BUILD=\"$<TARGET_FILE:recs_hot_reload_1>\""
                           "SECOND_BUILD=\"$<TARGET_FILE:recs_hot_reload_10>\""
                           "PLUGIN=\"${CMAKE_CURRENT_BINARY_DIR}/systems${CMAKE_SHARED_MODULE_SUFFIX}\"")
recs_expect_output(recs_hot_reload)
