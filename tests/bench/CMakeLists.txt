# NAME_bench.cpp holds a workload's rows of the report and its plain peers, and NAME.h its schema. The
# same work is in NAME_entt.cpp, in NAME_flecs.cpp and, where it has a packed twin, in NAME_recs.cpp.
# Each set of compiler flags is a program.
find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)
find_package(EnTT QUIET)
find_package(flecs QUIET)

include(crowd_schema.cmake)
include(wide_schemas.cmake)

# The NAME.h beside each source NAME_*.cpp, where there is one.
function(schemas_of variable)
    set(headers "${crowd_header}")
    foreach(source IN LISTS ARGN)
        string(REGEX REPLACE "_[a-z]+\\.cpp$" ".h" header "${source}")
        if(EXISTS "${header}")
            list(APPEND headers "${header}")
        endif()
    endforeach()
    set(${variable} "${headers}" PARENT_SCOPE)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
file(GLOB twin_sources CONFIGURE_DEPENDS *_recs.cpp)
schemas_of(headers ${sources})
schemas_of(twin_headers ${twin_sources})
list(APPEND sources ${twin_sources})

set(peers "")
macro(add_peer package suffix library)
    if(TARGET ${library})
        file(GLOB peer_sources CONFIGURE_DEPENDS *_${suffix}.cpp)
        list(APPEND sources ${peer_sources})
        list(APPEND peers ${library})
    else()
        message(STATUS "${package} was not found, so the benchmarks leave it out. "
                       "To compare with it, add its prefix to the environment variable CMAKE_PREFIX_PATH")
    endif()
endmacro()
add_peer(EnTT entt EnTT::EnTT)
add_peer("flecs 4.1 (static)" flecs flecs::flecs_static)

# These generated headers are the same for every program.
set(include_folders "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
add_library(recs_bench_report STATIC main.cpp batches.cpp report.cpp chart.cpp)
target_include_directories(recs_bench_report PUBLIC ${include_folders})
target_link_libraries(recs_bench_report PUBLIC benchmark::benchmark Eigen3::Eigen PRIVATE fmt::fmt)
foreach(header IN LISTS headers ITEMS "${wide_header}" ../../examples/balls/balls.h debug/signatures.h)
    recs_generate(recs_bench_report HEADERS "${header}")
endforeach()

# It builds the caller's `sources`, `twin_sources` and `twin_headers`, with the flags that follow the name.
function(add_bench name)
    add_library(${name}_twin OBJECT ${twin_sources})
    target_include_directories(${name}_twin PRIVATE ${include_folders})
    target_link_libraries(${name}_twin PRIVATE benchmark::benchmark)
    target_compile_definitions(${name}_twin PRIVATE BENCH_PACKED_SCHEMA)
    foreach(header IN LISTS twin_headers)
        recs_generate(${name}_twin HEADERS "${header}")
    endforeach()

    # Linking the twin would put its generated headers on the include path too.
    add_executable(${name} ${sources} $<TARGET_OBJECTS:${name}_twin>)
    target_link_libraries(${name} PRIVATE recs_bench_report nlohmann_json::nlohmann_json ${peers})
    foreach(target ${name} ${name}_twin)
        target_compile_options(${target} PRIVATE ${ARGN})
        target_compile_definitions(${target} PRIVATE NDEBUG)
        if(NOT name MATCHES "^recs_bench(_o0)?$")
            set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
        endif()
    endforeach()
endfunction()

add_bench(recs_bench -O3 -march=native)
add_bench(recs_bench_o2 -O2)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    add_bench(recs_bench_v3 -O3 -march=x86-64-v3)
endif()

add_subdirectory(debug)
