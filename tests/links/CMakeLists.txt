recs_add_test(link_tests LABELS runtime SANITIZE address
              SOURCES links_test.cpp tree_order_test.cpp prefab_test.cpp saved_links_test.cpp HEADERS links.h)
recs_build_in_batches(link_tests)
target_compile_definitions(link_tests PRIVATE RECS_CHECKS=1)
add_compile_test(link_tests misused_links CONTROL)
add_compile_test(link_tests misused_links WRITTEN_VIEW "a link changes only through set, reset and commands")
add_compile_test(link_tests misused_links EARLY_GET "write get<const L> or try_get<const L> there")

if(NOT RECS_SLOW_TESTS)
    return()
endif()

function(add_model_test name packed sanitizer)
    recs_add_test(${name} LABELS runtime SANITIZE ${sanitizer} SOURCES model_test.cpp HEADERS forest.h)
    target_compile_definitions(${name} PRIVATE RECS_CHECKS=1 SCHEMA_IS_PACKED=${packed})
endfunction()

add_model_test(random_link_tests false address)
add_model_test(packed_random_link_tests true address)
if(RECS_SANITIZERS)
    add_model_test(random_link_thread_tests true thread)
endif()
