#!/usr/bin/env bash
# ./dev portability [list | LEG...]
#
# A compiler or platform leg builds the targets runtime_tests and portability_tests, and runs the tests
# labelled "runtime" and "portability". Those may leave a file named after $RECS_LEG in
# $RECS_EXCHANGE_DIR. When all legs are done, the tests labelled "exchange" run on each, to read what
# the others left.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

legs=(libclang-14 libclang-16 libclang-19 libclang-22 cmake-oldest cmake-newest gcc-11 gcc-12 gcc-newest clang-14
    clang-19 clang-22 clang-cl libc++ x86 aarch64 mingw wasm)
home=$builds/portability
export RECS_EXCHANGE_DIR=$home/exchange

# test_tree NAME [CMAKE_ARG...]
test_tree() {
    configure_with_generator "portability/$1" -DRECS_SANITIZERS=OFF "${@:2}"
    build "portability/$1" runtime_tests portability_tests
    run_tests "portability/$1" -L '^(runtime|portability)$'
}

# lend_headers LIBRARY FOLDER: makes $home/LIBRARY an include path with that folder of /usr/include alone,
# since the whole of it would hide the target's C library.
lend_headers() {
    mkdir -p "$home/$1"
    ln -sfn "/usr/include/$2" "$home/$1/$2"
}

# Catch2 3 will not do, as it is a library built for this machine.
link_header_only_libraries() {
    [ -f /usr/include/catch2/catch.hpp ] || refuse "the leg $RECS_LEG needs the header-only Catch2 2.13"
    lend_headers catch2 catch2
    lend_headers nlohmann-json nlohmann
    libraries=(-DRECS_CATCH2_INCLUDE_DIR="$home/catch2" -DRECS_NLOHMANN_JSON_INCLUDE_DIR="$home/nlohmann-json")
}

test_foreign_tree() {
    link_header_only_libraries
    test_tree "$@" "${libraries[@]}"
}

# build_with_libclang VERSION TARGET...
build_with_libclang() {
    need "libclang-$1-dev"
    configure_for_tests "portability/libclang-$1" -DRECS_LLVM_ROOT="/usr/lib/llvm-$1"
    build "portability/libclang-$1" "${@:2}"
}

# Every header that the test tree generates must come out the same, and the generator's tests must pass.
leg_libclang() {
    local flags output headers
    generate_headers test
    build_with_libclang "$1" recs-gen generator_tests
    run_tests "portability/libclang-$1" -R '^generator_tests$'

    local compared=0
    while IFS= read -r flags; do
        output=${flags%.flags}
        [ -f "$output.d" ] || continue
        mapfile -t headers < <(sed -n 's/^#include "\(\..*\)".*/\1/p' "$output")
        "$home/libclang-$1/bin/recs-gen" "${headers[@]/#/${output%/*}/}" -o "$output" --check --arguments "$flags"
        compared=$((compared + 1))
    done < <(find "$builds/test" -path '*.recs/*.flags' -not -path "$builds/test/tests/docs/*" -not -path '*/scratch/*')
    [ "$compared" -gt 0 ] || refuse "found no generated header to compare"
    say "$compared headers are the same from libclang $1 and from $generator"
}

# compile_generated COMPILER STANDARD HEADER: with the source beside it, which uses its scene, if any.
compile_generated() {
    local source=${3%.recs.h}.cpp pedantic=-Wpedantic
    # That one has a comment in Latin-1 on purpose.
    [[ $3 != */encodings.recs.h ]] || pedantic=-Wno-pedantic
    if [ -f "$source" ]; then cat "$source"; else echo "#include <${3##*/}>"; fi |
        "$1" -std="$2" -Wall -Wextra "$pedantic" -Wconversion -Werror -I "$root/include" -I "${3%/*}" \
            -isystem "$home/glm" -fsyntax-only -x c++ -
}

# compile_all_generated COMPILER
compile_all_generated() {
    local standard header
    # One of them includes glm, and a compiler with its own sysroot does not look in /usr/include.
    lend_headers glm glm
    for standard in c++20 c++2b; do
        say "Generated headers, with ${1##*/} as $standard"
        for header in "$root"/tests/generator/accepted/*.recs.h; do
            compile_generated "$1" "$standard" "$header"
        done
    done
}

# leg_compiler NAME COMPILER
leg_compiler() {
    test_tree "$1" -DCMAKE_CXX_COMPILER="$2"
    compile_all_generated "$2"
}

# Unpacked and not installed, because each version of libc++ removes the others.
leg_libcxx() {
    need clang-19
    # The test tree's generator may have a libclang that is too old to read libc++ 19.
    build_with_libclang 19 recs-gen
    local generator=$home/libclang-19/bin/recs-gen
    local unpacked=$home/libc++-19 package
    local llvm=$unpacked/usr/lib/llvm-19
    if [ ! -d "$llvm" ]; then
        say "Unpacking libc++ 19 in $unpacked"
        mkdir -p "$unpacked"
        (cd "$unpacked" && apt-get -qq download libc++{-19-dev,1-19,abi-19-dev,abi1-19} libunwind-19{,-dev})
        for package in "$unpacked"/*.deb; do
            dpkg-deb --extract "$package" "$unpacked"
        done
    fi
    test_foreign_tree libc++ -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_CXX_FLAGS="-nostdinc++ -isystem '$llvm/include/c++/v1'" \
        -DCMAKE_{EXE,SHARED}_LINKER_FLAGS="-stdlib=libc++ -L'$llvm/lib' -Wl,--disable-new-dtags,-rpath,'$llvm/lib'"
}

# leg_cmake NAME PACKAGE: the outside projects of the test tree, with that CMake first on the path.
leg_cmake() {
    need_conda "$home/conda/$1" "$2"
    build test print_fingerprint
    local tools=$home/conda/$1/only-cmake
    mkdir -p "$tools"
    ln -sf ../bin/cmake "$tools"
    export PATH=$tools:$PATH
    run_tests test -L '^cmake$'
    cmake -S "$root" -B "$home/$1" -G Ninja "$("$root/tests/cmake/werror_flag.sh")" -DRECS_BUILD_BENCHMARKS=OFF >/dev/null
}

# Its standard library is not the system's, and has headers that the system's lacks.
leg_newest_gcc() {
    need_conda "$home/conda/gcc" gxx_linux-64
    local compiler=$home/conda/gcc/bin/x86_64-conda-linux-gnu-g++
    test_foreign_tree gcc-newest -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,glm,Qt6Core}=ON
    compile_all_generated "$compiler"
}

# Compiles, and neither links nor runs: see the toolchain file.
leg_clang_cl() {
    need clang-22 clang-tools-22 llvm-22 g++-mingw-w64-x86-64-posix
    link_header_only_libraries
    configure_with_generator portability/clang-cl --toolchain "$root/.ci/toolchains/clang-cl.cmake" \
        -DCMAKE_CXX_FLAGS_DEBUG=/Od "${libraries[@]}"
    local objects
    mapfile -t objects < <(targets_matching portability/clang-cl '(examples|tests\/headers)\/.*\.obj')
    [ ${#objects[@]} -gt 0 ] || refuse "found nothing for clang-cl to compile"
    build portability/clang-cl "${objects[@]}"
}

leg_wasm() {
    need_conda "$home/conda/emscripten" emscripten=4 nodejs
    export PATH=$home/conda/emscripten/bin:$PATH
    # Programs as a user builds them, with none of the flags that the tests need.
    cmake --install "$builds/test" --prefix "$home/installed" >/dev/null
    emcmake cmake -S "$root/tests/cmake/projects/web" -B "$home/web" -G Ninja \
        -Drecs_DIR="$home/installed/share/cmake/recs" >/dev/null
    build portability/web
    run_tests portability/web
    test_foreign_tree wasm --toolchain "$root/.ci/toolchains/wasm.cmake"
}

run_leg() {
    export RECS_LEG=$1
    case $1 in
    libclang-*) leg_libclang "${1#*-}" ;;
    cmake-oldest) leg_cmake "$1" cmake=3.22 ;;
    cmake-newest) leg_cmake "$1" cmake ;;
    gcc-newest) leg_newest_gcc ;;
    clang-cl) leg_clang_cl ;;
    wasm) leg_wasm ;;
    gcc-*)
        need "g++-${1#*-}"
        leg_compiler "$1" "g++-${1#*-}"
        ;;
    clang-*)
        need "$1"
        leg_compiler "$1" "clang++-${1#*-}"
        ;;
    libc++) leg_libcxx ;;
    *)
        case $1 in
        x86) need g++-i686-linux-gnu qemu-user ;;
        aarch64) need g++-aarch64-linux-gnu qemu-user ;;
        mingw) need g++-mingw-w64-x86-64-posix wine wine64 ;;
        esac
        test_foreign_tree "$1" --toolchain "$root/.ci/toolchains/$1.cmake"
        ;;
    esac
}

# A failed leg does not stop the others. Bash ignores errexit in a condition, hence the detour.
attempt() {
    set +e
    (
        set -e
        "${@:2}"
    )
    local status=$?
    set -e
    [ $status -eq 0 ] || failed+=("$1")
}

if [ "${1:-}" = list ]; then
    printf '%s\n' "${legs[@]}"
    exit
fi
[ $# -gt 0 ] || set -- "${legs[@]}"
for leg in "$@"; do
    [[ " ${legs[*]} " == *" $leg "* ]] || refuse "there is no leg '$leg'; choose from: ${legs[*]}"
done

need_to_test
need qt6-base-dev
build_generator
rm -rf "$RECS_EXCHANGE_DIR"
mkdir -p "$RECS_EXCHANGE_DIR"
failed=()
for leg in "$@"; do
    say "Leg $leg"
    attempt "$leg" run_leg "$leg"
done
for leg in "$@"; do
    if [[ ! $leg =~ ^(libclang-|cmake-|clang-cl) && " ${failed[*]} " != *" $leg "* ]]; then
        RECS_LEG=$leg attempt "$leg" run_tests "portability/$leg" -L '^exchange$' --no-tests=ignore
    fi
done

if [ ${#failed[@]} -gt 0 ]; then
    say "Failed: ${failed[*]}"
    exit 1
fi
say "Passed: $*"
