include(CheckCXXCompilerFlag)

# Unoptimised unless OPTIONS say otherwise, because compiling these takes longer than running them.
function(add_runtime_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;HEADERS;SANITIZE;OPTIONS")
    if(MSVC)
        set(arg_OPTIONS "")
    else()
        list(PREPEND arg_OPTIONS -O0)
    endif()
    recs_add_test(${name} SOURCES ${arg_SOURCES} HEADERS ${arg_HEADERS} SANITIZE ${arg_SANITIZE}
                  OPTIONS ${arg_OPTIONS} LABELS runtime)
    target_compile_definitions(${name} PRIVATE RECS_CHECKS=1)
endfunction()

# Several sources share one generated header, which catches a missing `inline`.
add_runtime_test(scene_tests SOURCES storage_test.cpp entities_test.cpp placement_test.cpp views_test.cpp
                 HEADERS zoo.h SANITIZE address)
add_runtime_test(system_tests SOURCES systems_test.cpp ticks_test.cpp HEADERS forms.h SANITIZE address)
add_runtime_test(event_tests SOURCES events_test.cpp HEADERS events.h SANITIZE address)
add_runtime_test(hook_tests SOURCES hooks_test.cpp HEADERS dominoes.h SANITIZE address)
add_runtime_test(absent_data_tests SOURCES leftovers_test.cpp fresh_test.cpp large_components_test.cpp
                 HEADERS heirs.h SANITIZE address)
recs_build_in_batches(absent_data_tests)
add_runtime_test(allocation_failure_tests SOURCES allocation_failure_test.cpp ../state/allocations.cpp
                 HEADERS hatchery.h SANITIZE address)
add_runtime_test(extreme_tests SOURCES extremes_test.cpp HEADERS extremes.h SANITIZE address)
recs_add_skippable_test(largest_capacity_tests extreme_tests largest runtime)
add_runtime_test(memory_tests SOURCES memory_test.cpp HEADERS pasture.h)
recs_add_skippable_test(resident_memory_tests memory_tests resident runtime)
recs_add_skippable_test(address_space_tests memory_tests address_space runtime)
add_runtime_test(thread_tests SOURCES threads_test.cpp same_bits_test.cpp HEADERS swarm.h SANITIZE thread)

# Vector loops and fused multiply-adds are where two paths could round differently.
set(fastest -O3)
if(NOT CMAKE_CROSSCOMPILING)
    check_cxx_compiler_flag(-march=native RECS_HAS_MARCH_NATIVE)
    list(APPEND fastest $<$<BOOL:${RECS_HAS_MARCH_NATIVE}>:-march=native>)
endif()
add_runtime_test(optimised_thread_tests SOURCES same_bits_test.cpp HEADERS swarm.h OPTIONS ${fastest} -ffp-contract=fast)

# Without -march, x86 takes the portable path through a partial word.
add_runtime_test(partial_word_tests SOURCES partial_words_test.cpp HEADERS sieve.h SANITIZE thread)
add_runtime_test(optimised_partial_word_tests SOURCES partial_words_test.cpp HEADERS sieve.h OPTIONS ${fastest})

add_executable(bare_program bare_program.cpp)
recs_generate(bare_program HEADERS pasture.h)
target_compile_definitions(bare_program PRIVATE NDEBUG)
add_dependencies(runtime_tests bare_program)
add_test(NAME bare_program COMMAND bare_program)
set_tests_properties(bare_program PROPERTIES LABELS runtime)

# RECS_CHECKS wins over NDEBUG, either way round.
function(add_checks_test name expected)
    add_executable(${name} checks_switch.cpp)
    recs_generate(${name} HEADERS pasture.h)
    target_compile_options(${name} PRIVATE ${ARGN})
    add_dependencies(runtime_tests ${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS runtime PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

add_checks_test(checks_by_default "past the capacity" -UNDEBUG)
add_checks_test(checks_forced_on "past the capacity" -DNDEBUG -DRECS_CHECKS=1)
add_checks_test(checks_forced_off "unchecked" -UNDEBUG -DRECS_CHECKS=0)

function(add_misuse_test mistake message)
    string(TOLOWER misuse_${mistake} name)
    add_test(NAME ${name}
             COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${CMAKE_CXX_FLAGS}"
                     "-DINCLUDES=$<TARGET_PROPERTY:bare_program,INCLUDE_DIRECTORIES>" -DMISTAKE=${mistake}
                     "-DMESSAGE=${message}" -P "${CMAKE_CURRENT_SOURCE_DIR}/one_error.cmake")
    set_tests_properties(${name} PROPERTIES LABELS runtime)
endfunction()

if(NOT MSVC)
    target_compile_options(bare_program PRIVATE -fno-exceptions -fno-rtti)
    foreach(mistake SET_UNMARKED GET_FOREIGN CREATE_RESOURCE VIEW_UNMARKED)
        add_misuse_test(${mistake} "recs: this type is not a component of the scene's schema")
    endforeach()
    add_misuse_test(COMMAND_UNLISTED "recs: this component is not listed in recs::commands")
    add_misuse_test(SEND_COMPONENT "recs: this type is not an event of the scene's schema")
    add_misuse_test(RUN_STRANGER "takes a function that is a system of the scene's schema")
else()
    recs_add_skipped_test(misuse_tests "they need GCC or Clang" runtime)
endif()

add_subdirectory(packing)
if(RECS_SLOW_TESTS)
    add_subdirectory(random)
endif()
