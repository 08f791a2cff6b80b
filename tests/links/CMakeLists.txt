recs_add_test(link_tests LABELS runtime SANITIZE address
              SOURCES links_test.cpp tree_order_test.cpp prefab_test.cpp saved_links_test.cpp HEADERS links.h)
recs_build_in_batches(link_tests)
target_compile_definitions(link_tests PRIVATE RECS_CHECKS=1)
add_compile_test(link_tests misused_links CONTROL)
add_compile_test(link_tests misused_links WRITTEN_VIEW "a link changes only through set, reset and commands")

function(add_model_test name packed)
    recs_add_test(${name} LABELS runtime SOURCES model_test.cpp HEADERS forest.h ${ARGN})
    target_compile_definitions(${name} PRIVATE RECS_CHECKS=1 SCHEMA_IS_PACKED=${packed})
endfunction()

# Their sanitizers are left to Clang, so that ./dev test stays quick.
set(sanitized "")
if(RECS_SANITIZERS AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    set(sanitized SANITIZE address)
    add_model_test(random_link_thread_tests true SANITIZE thread)
endif()
add_model_test(random_link_tests false ${sanitized})
add_model_test(packed_random_link_tests true ${sanitized})
