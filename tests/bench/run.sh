#!/usr/bin/env bash
# run.sh BUILD-DIR [--all | --debug] [--chart] [BENCHMARK-FLAG...]
#
#   --all    also at -march=x86-64-v3 and at -O2, the debug builds, and each way with Clang; then
#            vectorisation, build time and generator speed
#   --debug  only the debug builds, at -O0 and -Og
#   --chart  write the chart to docs/images/performance.svg, not only to BUILD-DIR
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
build=$1
shift
all=false
debug=false
chart=$build/performance.svg
flags=()
for argument in "$@"; do
    case $argument in
    --all) all=true ;;
    --debug) debug=true ;;
    --chart) chart=$root/docs/images/performance.svg ;;
    *) flags+=("$argument") ;;
    esac
done

cached() {
    sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"
}

# measure TREE [FOLDER/]PROGRAM TITLE [FLAG...]
measure() {
    cmake --build "$1" --target "${2##*/}" >&2
    printf '\n## %s\n' "$3"
    "$1/tests/bench/$2" "${@:4}" "${flags[@]}"
}

# measure_debug_builds TREE COMPILER-TITLE
measure_debug_builds() {
    measure "$1" debug/recs_bench_o0 "$2, -O0 with checks"
    measure "$1" debug/recs_bench_og "The same compiler, -Og with checks"
}

# measure_other_flags TREE
measure_other_flags() {
    if [ "$(uname -m)" = x86_64 ]; then
        measure "$1" recs_bench_v3 "The same compiler, -O3 -march=x86-64-v3"
    fi
    measure "$1" recs_bench_o2 "The same compiler, -O2"
    measure_debug_builds "$1" "The same compiler"
}

compiler=$(cached CMAKE_CXX_COMPILER)
if $debug; then
    measure_debug_builds "$build" "$("$compiler" --version | head -n 1)"
    exit 0
fi
measure "$build" recs_bench "$("$compiler" --version | head -n 1), -O3 -march=native" "--chart=$chart"
echo
echo "The chart is in $chart"
$all || exit 0

generator=$(cached RECS_GEN_EXECUTABLE)
generator=${generator:-$build/bin/recs-gen}
prefix=$(cached CMAKE_PREFIX_PATH)
measure_other_flags "$build"
compilers=("$compiler")
if clang=$(command -v "${CLANGXX:-clang++-19}" || command -v clang++); then
    compilers+=("$clang")
    cmake -S "$root" -B "$build-clang" -DCMAKE_CXX_COMPILER="$clang" -DRECS_GEN_EXECUTABLE="$generator" -DRECS_WERROR=ON \
        -DRECS_BUILD_BENCHMARKS=ON -DRECS_BUILD_TESTS=OFF -DRECS_BUILD_EXAMPLES=OFF -DCMAKE_PREFIX_PATH="$prefix" \
        -Dflecs_DIR="$(cached flecs_DIR)" >&2
    measure "$build-clang" recs_bench "$("$clang" --version | head -n 1), -O3 -march=native"
    measure_other_flags "$build-clang"
else
    echo "Clang is not installed, so it is left out."
fi

entt=$prefix/include
[ -d "$entt/entt" ] || entt=
printf '\n## Vectorised loops\n\n'
"$here/vectorisation.sh" "$generator" "${compilers[@]}"
printf '\n## Build time\n\n'
CXX=$compiler "$here/build_time.sh" "$generator" "$entt"
printf '\n## Generator speed\n\n'
"$here/generator_speed.sh" "$generator"
