# shellcheck shell=bash
# What the parts of ./dev share: where things are, and how a tree is configured and built.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
builds=$root/build
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() {
    echo "== $*" >&2
}

refuse() {
    echo "dev: $*" >&2
    exit 2
}

# shellcheck source=.ci/packages.sh
source "$root/.ci/packages.sh"

# configure TREE [CMAKE_ARG...]: silent unless it fails.
configure() {
    local tree=$builds/$1
    mkdir -p "$tree"
    cmake -S "$root" -B "$tree" -G Ninja -DRECS_WERROR=ON "${@:2}" >"$tree/configure.log" 2>&1 || {
        cat "$tree/configure.log" >&2
        return 1
    }
}

# Tests are compiled far more often than they run for long, so this neither optimises nor keeps symbols.
configure_for_tests() {
    configure "$1" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0 "${@:2}"
}

# build TREE [TARGET...]
build() {
    ninja -C "$builds/$1" -j "$jobs" "${@:2}"
}

# run_tests TREE [CTEST_ARG...]
run_tests() {
    ctest --test-dir "$builds/$1" -j "$jobs" --output-on-failure --no-tests=error --timeout 600 "${@:2}"
}

# targets_matching TREE REGEX
targets_matching() {
    ninja -C "$builds/$1" -t targets all | sed -nE "s/^($2): .*/\1/p"
}

# generate_headers TREE: all but those of the manual's excerpts.
generate_headers() {
    local steps
    mapfile -t steps < <(targets_matching "$1" '[^\/]*_recs(_[0-9]+)?' | grep -v '^docs_')
    build "$1" "${steps[@]}"
}

# Sanitizers take a third as long again to compile, so they are left to ./dev sanitize.
test_tree_arguments=(test -DRECS_SANITIZERS=OFF -DEnTT_ROOT="$builds/entt")

# The recs-gen of the test tree, which every other tree borrows. The tree is left with all its tests,
# whatever ./dev test last chose, as the libclang and CMake legs use the slow ones.
generator=$builds/test/bin/recs-gen
build_generator() {
    configure_for_tests "${test_tree_arguments[@]}" -DRECS_SLOW_TESTS=ON
    build test recs-gen
}

configure_with_generator() {
    configure_for_tests "$1" -DRECS_GEN_EXECUTABLE="$generator" "${@:2}"
}
