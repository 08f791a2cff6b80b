file(GLOB sources CONFIGURE_DEPENDS *.cpp)
recs_add_test(generator_tests SOURCES ${sources} LABELS generator)
target_link_libraries(generator_tests PRIVATE recs_generator)
