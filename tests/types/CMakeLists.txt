add_runtime_test(lifetime_tests SOURCES lifetimes_test.cpp counted.cpp HEADERS village.h SANITIZE address)
add_runtime_test(lifetime_thread_tests SOURCES lifetime_threads_test.cpp counted.cpp HEADERS village.h SANITIZE thread)

add_runtime_test(type_tests SOURCES aliases_test.cpp library_test.cpp library_changes_test.cpp load_hooks_test.cpp
                         ../state/allocations.cpp
                 HEADERS library.h SANITIZE address)
recs_build_in_batches(type_tests APART load_hooks_test.cpp)
foreach(header IN ITEMS aliases.h second_aliases.h library_changes.h load_hooks.h uncopyable.h)
    recs_generate(type_tests HEADERS ${header})
endforeach()

find_package(Eigen3 QUIET NO_MODULE)
find_package(glm QUIET)
if(TARGET Eigen3::Eigen AND TARGET glm::glm AND NOT CMAKE_CROSSCOMPILING)
    add_runtime_test(math_type_tests SOURCES math_test.cpp HEADERS math_types.h SANITIZE address)
    target_link_libraries(math_type_tests PRIVATE Eigen3::Eigen glm::glm)
else()
    recs_add_skipped_test(math_type_tests "they need Eigen and glm for this platform" runtime)
endif()

if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
    set(rollback "saved = false.[^\n]*rollback")
    add_compile_test(type_tests uncopyable CAPTURE_COMPONENT "error: [^\n]*cannot be copied[^\n]*${rollback}")
    add_compile_test(type_tests uncopyable CAPTURE_RESOURCE "error: [^\n]*cannot be copied[^\n]*${rollback}")
    add_compile_test(type_tests uncopyable SAVE_ALIAS "error: [^\n]*no portable value[^\n]*${rollback}")
endif()
