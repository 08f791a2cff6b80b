# NAME_bench.cpp holds recs and the plain peers, NAME_entt.cpp the same work in EnTT, and NAME.h the
# schema of both. Each build of them is a program: recs_bench at -O3 -march=native, recs_bench_o2 at -O2.
find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(EnTT QUIET)

include(wide_schemas.cmake)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
set(headers "")
foreach(source IN LISTS sources)
    string(REGEX REPLACE "_bench\\.cpp$" ".h" header "${source}")
    if(EXISTS "${header}")
        list(APPEND headers "${header}")
    endif()
endforeach()
if(EnTT_FOUND)
    file(GLOB entt_sources CONFIGURE_DEPENDS *_entt.cpp)
    list(APPEND sources ${entt_sources})
else()
    message(STATUS "EnTT was not found, so the benchmarks leave it out")
endif()

# The generated headers are the same for every build.
add_library(recs_bench_report STATIC main.cpp report.cpp chart.cpp)
target_link_libraries(recs_bench_report PUBLIC benchmark::benchmark PRIVATE fmt::fmt)
foreach(header IN LISTS headers ITEMS "${wide_header}" ../../examples/balls/balls.h)
    recs_generate(recs_bench_report HEADERS "${header}")
endforeach()

function(add_bench name)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE recs_bench_report $<TARGET_NAME_IF_EXISTS:EnTT::EnTT>)
    target_compile_options(${name} PRIVATE ${ARGN})
    target_compile_definitions(${name} PRIVATE NDEBUG)
endfunction()

add_bench(recs_bench -O3 -march=native)
add_bench(recs_bench_o2 -O2)
set_target_properties(recs_bench_o2 PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
