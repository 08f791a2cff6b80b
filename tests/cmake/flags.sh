#!/usr/bin/env bash
# recs_generate() gives the generator all that CMake gives the compiler.
# shellcheck source=tests/cmake/common.sh
source "$(dirname "$0")/common.sh"

# write_project LINE...: the lines come between project() and recs_generate(). The header includes no
# runtime, so that both the generator and the compiler are quick to check its first lines, in expected.h.
write_project() {
    mkdir -p "$project"
    touch "$project/expected.h"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(game CXX)' 'find_package(recs REQUIRED)' "$@" \
        'recs_generate(game HEADERS game.h)' >"$project/CMakeLists.txt"
    printf '%s\n' '#include "expected.h"' 'struct [[recs::schema(entity_capacity = 1)]] Schema {};' >"$project/game.h"
    echo '#include "expected.h"' >"$project/main.cpp"
}

expect() {
    printf '%s\n' "$@" >"$project/expected.h"
}

test_implied_include_directories() {
    install_recs
    # shellcheck disable=SC2016
    write_project 'set(CMAKE_INCLUDE_CURRENT_DIR ON)' 'file(TOUCH "${CMAKE_BINARY_DIR}/configured.h")' \
        'set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${CMAKE_SOURCE_DIR}/sdk")' 'add_library(game OBJECT main.cpp)'
    mkdir "$project/sdk"
    touch "$project/sdk/platform.h" "$project/beside.h"
    expect '#include <configured.h>' '#include <beside.h>' '#include <platform.h>'
    configures 0 Ninja
    builds 0
}

test_a_standard_among_the_flags() {
    install_recs
    write_project 'add_library(game OBJECT main.cpp)'
    expect 'static_assert(__cplusplus > 202002 && __STRICT_ANSI__);'
    configures 0 Ninja -DCMAKE_CXX_FLAGS=-std=c++2b
    builds 0
    expect 'static_assert(__cplusplus == 202002);'
    configures 0 Ninja -DCMAKE_CXX_STANDARD=20
    builds 0
}

# shellcheck disable=SC2016
test_generated_headers_among_the_sources() {
    install_recs
    local make='add_custom_command(OUTPUT NAME.h COMMAND "${CMAKE_COMMAND}" -E touch NAME.h)'
    write_project 'add_subdirectory(library)' 'add_library(game OBJECT main.cpp own.h)' "${make//NAME/own}" \
        'target_include_directories(game PRIVATE "${CMAKE_BINARY_DIR}")' 'target_link_libraries(game PRIVATE library)' \
        'target_sources(game PRIVATE ruleless.h)' 'set_source_files_properties(ruleless.h PROPERTIES GENERATED ON)'
    mkdir "$project/library"
    touch "$project/library/empty.cpp"
    printf '%s\n' "${make//NAME/linked}" 'add_library(library STATIC empty.cpp linked.h)' >"$project/library/CMakeLists.txt"
    expect '#include <own.h>' '#include <library/linked.h>'
    local generator
    for generator in 'Unix Makefiles' Ninja; do
        rm -rf "$tree"
        configures 0 "$generator"
        builds 0 --target game_recs
        builds 0
        builds_nothing --target all
    done
}

test_the_runtime_in_a_precompiled_header() {
    install_recs
    write_project 'add_library(game OBJECT main.cpp)' 'target_compile_options(game PRIVATE -Werror)' \
        'target_precompile_headers(game PRIVATE <recs/attributes.h>)'
    echo '#include "game.h"' >"$project/main.cpp"
    configures 0 Ninja
    builds 0
}

# CMake adds these flags by itself, and only for these platforms. Nothing is compiled.
test_flags_of_other_platforms() {
    install_recs
    write_project 'add_library(game OBJECT main.cpp)'
    printf '%s\n' '#!/bin/sh' "echo \"\$*\" >>'$PWD/asked'" 'exit 1' >cxx
    chmod +x cxx
    local unseen=(-DCMAKE_CXX_COMPILER="$PWD/cxx" -DCMAKE_CXX_COMPILER_{ID_RUN,FORCED,WORKS}"=ON"
        -DCMAKE_CXX_STANDARD_COMPUTED_DEFAULT=17 -DCMAKE_CXX_EXTENSIONS_COMPUTED_DEFAULT=ON
        -DCMAKE_CXX_COMPILER_ID=Clang -DCMAKE_CXX_COMPILER_VERSION=16.0.0 -DCMAKE_DISABLE_FIND_PACKAGE_Threads=ON
        -DCMAKE_CXX_COMPILE_FEATURES=cxx_std_20 -DCMAKE_CXX20_COMPILE_FEATURES=cxx_std_20
        -DCMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES="$RECS_SOURCE_DIR/tests/support/bare_library")

    expect 'static_assert(__aarch64__ && __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__ == 120300);'
    configures 0 Ninja "${unseen[@]}" -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_CXX_COMPILER_TARGET=arm64-apple-darwin \
        '-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64' -DCMAKE_OSX_DEPLOYMENT_TARGET=12.3 -DCMAKE_INSTALL_NAME_TOOL=true \
        "-DCMAKE_APPLE_ARCH_SYSROOTS=/;/"
    builds 0 --target game_recs
    holds asked '-arch arm64 -mmacosx-version-min=12.3'

    rm -r "$tree"
    expect 'static_assert(_MSC_VER && _DEBUG && _DLL && _CPPUNWIND && _WINDOWS);'
    configures 0 Ninja "${unseen[@]}" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=Debug -DCMAKE_RC_COMPILER=true \
        -DCMAKE_CXX_{SIMULATE_ID,COMPILER_FRONTEND_VARIANT}=MSVC -DCMAKE_CXX_SIMULATE_VERSION=19.30 \
        -DMSVC_CXX_ARCHITECTURE_ID=x64
    builds 0 --target game_recs
}

run_test "$@"
