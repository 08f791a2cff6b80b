# To hunt further: cmake -DRECS_RANDOM_FIRST_SEED=100 -DRECS_RANDOM_SCHEMAS=20
set(RECS_RANDOM_FIRST_SEED 1 CACHE STRING "The seed of the first random schema in the tests")
set(RECS_RANDOM_SCHEMAS 4 CACHE STRING "How many random schemas the tests compile, and half as many packed")

add_library(random_description OBJECT description.cpp naive_order.cpp)
target_include_directories(random_description PUBLIC "${PROJECT_SOURCE_DIR}/tests")
add_executable(write_schemas write_schemas.cpp)
target_link_libraries(write_schemas PRIVATE random_description)
if(NOT MSVC)
    target_compile_options(random_description PRIVATE -O0)
    target_compile_options(write_schemas PRIVATE -O0)
endif()

set(header "${CMAKE_CURRENT_BINARY_DIR}/random_schemas.h")
add_custom_command(OUTPUT "${header}" DEPENDS write_schemas
                   COMMAND write_schemas random_schemas.h ${RECS_RANDOM_FIRST_SEED} ${RECS_RANDOM_SCHEMAS})

function(add_random_tests suffix sanitizer)
    add_runtime_test(random_schema${suffix} SOURCES schemas_test.cpp interpreter.cpp pass.cpp subject.cpp world.cpp
                     HEADERS "${header}" SANITIZE ${sanitizer})
    target_link_libraries(random_schema${suffix} PRIVATE random_description)
    set(packed false)
    foreach(prefix "" packed_)
        add_runtime_test(${prefix}continuation${suffix} SOURCES continuation_test.cpp HEADERS continuation.h
                         SANITIZE ${sanitizer})
        add_runtime_test(${prefix}random_call${suffix} SOURCES calls_test.cpp HEADERS calls.h SANITIZE ${sanitizer})
        foreach(name continuation random_call)
            target_compile_definitions(${prefix}${name}${suffix} PRIVATE SCHEMA_IS_PACKED=${packed})
        endforeach()
        set(packed true)
    endforeach()
endfunction()

add_random_tests(_tests address)
if(RECS_SANITIZERS)
    add_random_tests(_thread_tests thread)
endif()
