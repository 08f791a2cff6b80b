#!/usr/bin/env bash
# recs-gen as `cmake --install` and CPack deliver it.
# shellcheck source=tests/cmake/common.sh
source "$(dirname "$0")/common.sh"

pack() {
    succeeds cpack --config "$RECS_BINARY_DIR/CPackConfig.cmake" -G "$1" -B "$PWD"
}

test_archive_with_the_makefile_example() {
    pack TGZ
    mkdir recs
    tar -xzf recs-*.tar.gz -C recs --strip-components=1
    copy_project examples/makefile
    succeeds make -C "$project" run RECS_PREFIX="$PWD/recs"
    said 'health: 96'
    holds "$project/build/game.recs.d" "$PWD/recs/include/recs/scene.h"
    succeeds make -C "$project" --question RECS_PREFIX="$PWD/recs"
}

test_debian_package() {
    command -v dpkg-shlibdeps >/dev/null || skip 'this is no Debian system'
    pack DEB
    succeeds dpkg-deb --field recs_*.deb Depends
    said libclang1-
    said libclang-common-
    dpkg-deb --extract recs_*.deb "$prefix"
    ln -s "$prefix/usr/bin/recs-gen" link
    succeeds ./link "$RECS_SOURCE_DIR/examples/makefile/game.h" -o game.recs.h --depfile game.d
    holds game.d "${prefix// /\\ }/usr/include/recs/scene.h"
}

test_the_gdb_script_is_installed() {
    install_recs
    check cmp "$prefix/share/recs/recs-gdb.py" "$RECS_SOURCE_DIR/cmake/recs-gdb.py"
}

test_only_the_json_header_needs_nlohmann_json() {
    install_recs
    copy_project tests/cmake/projects/minimal
    # Stands in for a machine without the library, since it hides the real one.
    mkdir -p absent/nlohmann
    echo '#error nlohmann-json was included' >absent/nlohmann/json.hpp
    configures 0 Ninja -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON

    local header
    for header in "$prefix"/include/recs/*.h; do
        [[ $header == */json.h || $header == */imgui.h ]] || echo "#include <recs/${header##*/}>"
    done >others.cpp
    succeeds "$CXX" -std=c++20 -M -I absent -I "$prefix/include" others.cpp
    did_not_say nlohmann/
    exits 1 "$CXX" -std=c++20 -M -I absent -I "$prefix/include" -x c++ "$prefix/include/recs/json.h"
    said 'nlohmann-json was included'
}

test_installed_without_libclang() {
    [ "$(uname)" = Linux ] || skip 'only Linux has the launcher'
    install_recs
    # The program now asks the loader for a library that no machine has.
    sed -i 's/libclang\([-.][-.0-9]*so\)/libclung\1/' "$(find "$prefix" -type f -name recs-gen -size +8k)"
    exits 1 "$prefix/bin/recs-gen" --version
    said 'apt install libclang'
}

run_test "$@"
