# Usage requirements to inherit, one of them a header that the build itself makes.
add_custom_command(OUTPUT made/made.h
                   COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/to_copy.h" made/made.h)
add_custom_target(make_header DEPENDS made/made.h)

add_library(settings INTERFACE)
add_dependencies(settings make_header)
target_compile_features(settings INTERFACE cxx_std_23)
target_include_directories(settings INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/made" $<$<CONFIG:Never>:/nowhere>)
target_compile_definitions(settings INTERFACE CAPACITY=$<IF:$<CONFIG:Release>,20,10> $<$<CONFIG:Never>:UNUSED>
                           $<$<COMPILE_LANGUAGE:CXX>:ONLY_CXX> $<$<COMPILE_LANGUAGE:C>:ONLY_C> "TITLE=\"a b\"")
