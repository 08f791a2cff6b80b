find_package(Threads REQUIRED)

add_runtime_test(state_tests
                 SOURCES allocations.cpp churn.cpp evolution_test.cpp profile_test.cpp reflect_test.cpp
                         save_test.cpp snapshot_test.cpp
                 HEADERS zoo.h SANITIZE address)
target_link_libraries(state_tests PRIVATE Threads::Threads)
foreach(header IN ITEMS after.h before.h neighbour.h renamed.h unportable.h)
    recs_generate(state_tests HEADERS ${header})
endforeach()

# Under ./dev portability every leg leaves a save, and then loads those of all the others.
recs_add_skippable_test(leave_save state_tests leave portability)
recs_add_skippable_test(load_every_save state_tests exchange exchange)

function(add_refusal_test mistake message)
    string(TOLOWER unportable_${mistake} name)
    add_test(NAME ${name}
             COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -fsyntax-only -D${mistake}
                     "-I$<JOIN:$<TARGET_PROPERTY:state_tests,INCLUDE_DIRECTORIES>,;-I>"
                     "${CMAKE_CURRENT_SOURCE_DIR}/unportable.cpp"
             COMMAND_EXPAND_LISTS)
    set_tests_properties(${name} PROPERTIES LABELS runtime PASS_REGULAR_EXPRESSION "${message}")
endfunction()

if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
    add_refusal_test(CAPTURE_MAP "error: [^\n]*'mapped::Index' cannot be saved: its member 'entries' holds a 'std::map'")
    add_refusal_test(LOAD_PRIVATE "secret::Lock.*its member 'bits_' is not public")
else()
    recs_add_skipped_test(unportable_tests "they need a native GCC or Clang" runtime)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(load_fuzzer EXCLUDE_FROM_ALL load_fuzzer.cpp)
    recs_generate(load_fuzzer HEADERS before.h)
    recs_generate(load_fuzzer HEADERS after.h)
    target_compile_options(load_fuzzer PRIVATE -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_link_options(load_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
endif()
