# recs_add_test(<name> SOURCES <file>... [HEADERS <header>...] [SANITIZE address|thread]
#               [OPTIONS <compile flag>...] [LABELS <label>...])
#
# A Catch2 program, as the target and the CTest test <name>. HEADERS go through recs_generate().
# "address" is ASan, and UBSan too with Clang: GCC takes half as long again to compile with it.
# RECS_SANITIZERS=OFF builds the same tests without, as ./dev test does.

set(has_sanitizers ON)
if(CMAKE_CROSSCOMPILING OR WIN32)
    set(has_sanitizers OFF)
endif()
option(RECS_SANITIZERS "Build the tests that ask for a sanitizer with it" ${has_sanitizers})

add_library(recs_test_main STATIC "${CMAKE_CURRENT_LIST_DIR}/main.cpp")
target_include_directories(recs_test_main PUBLIC "${PROJECT_SOURCE_DIR}/tests")
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    # Catch2's macros use __COUNTER__, which -Wpedantic reports from this version on.
    target_compile_options(recs_test_main PUBLIC -Wno-c2y-extensions)
endif()

set(RECS_CATCH2_INCLUDE_DIR "" CACHE PATH "A folder with Catch2 2's catch2/catch.hpp, used instead of a package")
if(RECS_CATCH2_INCLUDE_DIR)
    target_include_directories(recs_test_main SYSTEM PUBLIC "${RECS_CATCH2_INCLUDE_DIR}")
else()
    find_package(Catch2 3 QUIET)
    if(NOT Catch2_FOUND)
        find_package(Catch2 2.13 QUIET)
    endif()
    if(NOT Catch2_FOUND)
        message(FATAL_ERROR "The tests need Catch2 3 or 2.13 (Debian and Ubuntu: apt install catch2). "
                            "Set RECS_BUILD_TESTS=OFF to build without them.")
    endif()
    target_link_libraries(recs_test_main PUBLIC Catch2::Catch2)
    if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
        target_compile_definitions(recs_test_main PUBLIC RECS_CATCH2_V3)
    endif()
endif()

# Builds the tests labelled "runtime", which other compilers and platforms run too.
add_custom_target(runtime_tests)

function(recs_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" SANITIZE "SOURCES;HEADERS;OPTIONS;LABELS")
    if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES OR NOT "${arg_SANITIZE}" MATCHES "^(address|thread)?$")
        message(FATAL_ERROR "recs_add_test(${name}): wrong arguments; see ${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
    endif()

    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE recs_test_main recs::recs)
    target_compile_definitions(${name} PRIVATE "RECS_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
    target_compile_options(${name} PRIVATE ${arg_OPTIONS})
    if(arg_HEADERS)
        recs_generate(${name} HEADERS ${arg_HEADERS})
    endif()

    if(arg_SANITIZE AND RECS_SANITIZERS)
        set(flags -fsanitize=${arg_SANITIZE})
        if(arg_SANITIZE STREQUAL "address" AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
            list(APPEND flags -fsanitize=undefined -fno-sanitize-recover=all)
        endif()
        target_compile_options(${name} PRIVATE ${flags} -fno-omit-frame-pointer)
        target_link_options(${name} PRIVATE ${flags})
    endif()

    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" SKIP_RETURN_CODE 77)
    if("runtime" IN_LIST arg_LABELS)
        add_dependencies(runtime_tests ${name})
    endif()
endfunction()

# recs_add_skippable_test(<name> <program> <tag> [<label>...])
#
# The cases of a Catch2 program that are tagged [.<tag>], as a CTest test of their own. The dot keeps them
# out of the program's main test, whose result their report_skip() would otherwise hide.
function(recs_add_skippable_test name program tag)
    add_test(NAME ${name} COMMAND ${program} [${tag}])
    set_tests_properties(${name} PROPERTIES LABELS "${ARGN}" SKIP_RETURN_CODE 77)
endfunction()

# recs_add_skipped_test(<name> <reason> [<label>...]) stands in for tests that this build cannot have.
function(recs_add_skipped_test name reason)
    add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "skipped: ${reason}")
    set_tests_properties(${name} PROPERTIES LABELS "${ARGN}" SKIP_REGULAR_EXPRESSION "^skipped: ")
endfunction()

# add_compile_test(<program> <source> <macro> [<message>])
#
# Compiles <source>.cpp with the macro defined and the program's include path. With a message, the compiler
# must print it.
function(add_compile_test program source macro)
    string(TOLOWER ${source}_${macro} name)
    add_test(NAME ${name}
             COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -fsyntax-only -D${macro}
                     "-I$<JOIN:$<TARGET_PROPERTY:${program},INCLUDE_DIRECTORIES>,;-I>"
                     "${CMAKE_CURRENT_SOURCE_DIR}/${source}.cpp"
             COMMAND_EXPAND_LISTS)
    set_tests_properties(${name} PROPERTIES LABELS runtime)
    if(ARGN)
        set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${ARGN}")
    endif()
endfunction()

# recs_add_script_tests(<prefix> SCRIPTS <file>... [ENVIRONMENT <name=value>...]): see script.sh.
function(recs_add_script_tests prefix)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SCRIPTS;ENVIRONMENT")
    set(environment "RECS_GEN=$<$<TARGET_EXISTS:recs-gen>:$<TARGET_FILE:recs-gen>>" "RECS_SOURCE_DIR=${PROJECT_SOURCE_DIR}"
        "RECS_BINARY_DIR=${PROJECT_BINARY_DIR}" "CXX=${CMAKE_CXX_COMPILER}" ${arg_ENVIRONMENT})
    foreach(script IN LISTS arg_SCRIPTS)
        cmake_path(ABSOLUTE_PATH script)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
        file(STRINGS "${script}" names REGEX "^test_[a-z0-9_]+\\(\\) {$")
        list(TRANSFORM names REPLACE "^test_([a-z0-9_]+).*" "\\1")
        foreach(name IN LISTS names)
            add_test(NAME ${prefix}_${name} COMMAND bash "${script}" ${name})
            set_tests_properties(${prefix}_${name} PROPERTIES LABELS ${prefix} SKIP_RETURN_CODE 77
                                 ENVIRONMENT "${environment}")
        endforeach()
    endforeach()
endfunction()
