# The public headers beside those of other libraries.

add_executable(after_macros after_macros.cpp)
recs_generate(after_macros HEADERS after_macros.h)
add_test(NAME after_macros COMMAND after_macros)
set_tests_properties(after_macros PROPERTIES LABELS runtime)
add_dependencies(runtime_tests after_macros)

find_package(Qt6Core QUIET)
if(Qt6Core_FOUND)
    target_link_libraries(after_macros PRIVATE Qt6::Core)
    target_compile_definitions(after_macros PRIVATE HAS_QT)
else()
    recs_add_skipped_test(after_qt "it needs Qt 6; after_macros uses stand-ins for its macros")
endif()
if(TARGET test_nlohmann_json)
    target_link_libraries(after_macros PRIVATE test_nlohmann_json)
endif()
if(test_imgui_FOUND)
    target_link_libraries(after_macros PRIVATE PkgConfig::test_imgui)
endif()

if(UNIX AND RECS_BUILD_GENERATOR)
    recs_add_script_tests(headers SCRIPTS macros.sh
                          ENVIRONMENT "INCLUDES=$<JOIN:$<TARGET_PROPERTY:after_macros,INCLUDE_DIRECTORIES>,:>")
endif()
