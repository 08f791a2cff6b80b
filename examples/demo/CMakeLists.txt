add_executable(recs_demo main.cpp)
recs_generate(recs_demo HEADERS ../balls/balls.h)
if(NOT MSVC)
    target_compile_options(recs_demo PRIVATE $<$<CONFIG:Debug>:-O1>)  # Or its test takes many seconds.
endif()

if(RECS_BUILD_TESTS)
    add_test(NAME recs_demo COMMAND recs_demo)
    set_tests_properties(recs_demo PROPERTIES LABELS examples PASS_REGULAR_EXPRESSION
                         "balls::fall \\+ balls::fly \\+ balls::bounce +\\(1000000 entities\\).*1 thread: ")
endif()
