find_package(Threads REQUIRED)

add_runtime_test(state_tests
                 SOURCES allocations.cpp churn.cpp evolution_test.cpp parts_test.cpp profile_test.cpp
                         reflect_test.cpp save_file_test.cpp save_test.cpp snapshot_test.cpp
                         limits_test.cpp save_format_test.cpp union_test.cpp
                 HEADERS zoo.h SANITIZE address)
# Those apart have their own flags, or their own meaning of `scene`.
recs_build_in_batches(state_tests APART limits_test.cpp allocations.cpp
                      parts_test.cpp save_format_test.cpp union_test.cpp)
target_link_libraries(state_tests PRIVATE Threads::Threads)
foreach(header IN ITEMS after.h before.h extended.h extremes.h neighbour.h odd_unions.h renamed.h stale.h
                        unions.h unportable.h)
    recs_generate(state_tests HEADERS ${header})
endforeach()
if(NOT MSVC)
    # Its types are larger, so a function that holds one on the stack does not compile.
    set_source_files_properties(limits_test.cpp PROPERTIES COMPILE_OPTIONS
                                "-Wframe-larger-than=60000;-Werror")
endif()

# Under ./dev portability every leg leaves a save, and then loads those of all the others.
recs_add_skippable_test(leave_save state_tests leave portability)
recs_add_skippable_test(load_every_save state_tests exchange exchange)

if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
    add_compile_test(state_tests unportable SAVE_POINTER
                     "error: [^\n]*'mapped::Index' cannot be saved: its member 'entries' holds a pointer[^\n]*rollback")
    add_compile_test(state_tests unportable LOAD_PRIVATE "secret::Lock.*its member 'bits_' is not public, and holds a[^\n]*rollback")
    add_compile_test(state_tests unportable SAVE_UNION_POINTER "error: [^\n]*'address', a member of a union, has no portable value")
    add_compile_test(state_tests unportable SAVE_UNION_STRING "error: [^\n]*saved as bytes, so none of them may own memory[^\n]*rollback")
    add_compile_test(state_tests unportable CAPTURE_ALL)

    add_compile_test(state_tests stale UNCHANGED)
    foreach(change IN ITEMS RETYPED_ALIAS REMOVED_MEMBER LARGER_MEMBER LARGER_EVENT RETYPED_CONDITION RETYPED_REDUCER)
        add_compile_test(state_tests stale ${change} "error: static.assert.*this generated header is stale")
    endforeach()

    add_compile_test(state_tests forgetful_part NOTHING_LEFT_OUT)
    add_compile_test(state_tests forgetful_part NO_CLEAR "error: [^\n]*give it clear")
    add_compile_test(state_tests forgetful_part NO_SHRINK "error: [^\n]*give it shrink")
    add_compile_test(state_tests forgetful_part NO_IMAGE "error: [^\n]*give it an image")
    add_compile_test(state_tests forgetful_part NO_HASHER "error: [^\n]*give it a hasher")
    add_compile_test(state_tests forgetful_part NO_SAVER "error: [^\n]*give it a saver")
    add_compile_test(state_tests forgetful_part NO_LOADER "error: [^\n]*give it a loader")
    add_compile_test(state_tests forgetful_part NO_REBUILD "error: [^\n]*no member named [^ ]*rebuild")
    add_compile_test(state_tests forgetful_part NO_TABLE_OWNER "error: [^\n]*owned_tables. of one state part")
    add_compile_test(state_tests forgetful_part UNDEFINED_IMAGE "error: [^\n]*incomplete type")
else()
    recs_add_skipped_test(compile_error_tests "they need a native GCC or Clang" runtime)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(load_fuzzer EXCLUDE_FROM_ALL load_fuzzer.cpp)
    recs_generate(load_fuzzer HEADERS before.h)
    recs_generate(load_fuzzer HEADERS after.h)
    recs_generate(load_fuzzer HEADERS unions.h)
    recs_generate(load_fuzzer HEADERS ../runtime/packing/towns.h)
    recs_generate(load_fuzzer HEADERS ../types/library.h)
    recs_generate(load_fuzzer HEADERS ../types/library_changes.h)
    recs_generate(load_fuzzer HEADERS ../systems/saved.h)
    recs_generate(load_fuzzer HEADERS ../links/links.h)
    target_include_directories(load_fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_compile_options(load_fuzzer PRIVATE -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_link_options(load_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
endif()

if(RECS_SLOW_TESTS)
    add_subdirectory(random_types)
endif()
