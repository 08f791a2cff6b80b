#!/usr/bin/env bash
# What recs-gen learns from the compiler: its target, its macros and its system headers.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# write_compiler FILE TARGET [LINE...]: answers as GCC does, with its own library and built-in headers.
write_compiler() {
    mkdir -p library built-in
    cp "$RECS_SOURCE_DIR/tests/support/bare_library/type_traits" library
    touch built-in/stdint-gcc.h
    echo '#error private to the compiler' >built-in/stddef.h
    printf '%s\n' "Target: $2" '#include "..." search starts here:' '#include <...> search starts here:' \
        " $PWD/library" " $PWD/built-in" "${@:3}" 'End of search list.' '#define __GNUC__ 99' >answer
    printf '%s\n' '#!/bin/sh' "echo \"\$*\" >'$PWD/asked'" "cat '$PWD/answer' >&2" >"$1"
    chmod +x "$1"
}

test_the_compilers_own_headers() {
    write_compiler 'my g++' x86_64-linux-gnu " $PWD/c"
    mkdir c
    echo '#include_next <stdlib.h>' >library/stdlib.h
    echo 'constexpr int from_c = 1;' >c/stdlib.h
    echo 'void release(void*); void* take() __attribute__((__malloc__(release))); int threads();' >built-in/own_omp.h
    write_game game.h '#include <stdlib.h>' '#include <stddef.h>' '#include <own_omp.h>' \
        'static_assert(from_c == 1 && sizeof(threads()) == 4 && __GNUC__ < 99);' \
        '#if __has_include(<unistd.h>)' '#error the headers of this machine' '#endif'
    generates 1 game.h
    generates 0 game.h --compiler "$PWD/my g++" -o game.recs.h --depfile game.d
    check [ -z "$err" ]
    holds game.d built-in/own_omp.h
    CXX="ccache './my g++'" generates 0 game.h

    echo "[{\"directory\": \"$PWD\", \"file\": \"a.cpp\", \"command\": \"ccache './my g++' -c a.cpp\"}]" >compile_commands.json
    mkdir elsewhere
    cd elsewhere
    generates 0 ../game.h -p ..
}

test_the_compilers_target_and_macros() {
    write_compiler cxx aarch64-linux-gnu '#define VENDOR_SDK 1'
    write_game game.h 'static_assert(__aarch64__ && VENDOR_SDK && char(-1) > 0);'
    generates 0 game.h --compiler ./cxx -- -O2 -Wall -o main.o -MD -mtune=newest
    holds asked '-O2 -mtune=newest -std=c++20 '
    lacks asked main.o
    generates 1 game.h --compiler ./cxx -- -UVENDOR_SDK
}

test_macros_that_options_set() {
    [ "$(uname -m)" = x86_64 ] || skip 'the flags are those of x86-64'
    write_game game.h '#if !__OPTIMIZE__ || !__AVX2__ || __FMA__ || !__MOVBE__ || linux' '#error' '#endif'
    generates 0 game.h -- -O2 -march=haswell -mno-fma
    CXX=absent generates 0 game.h -- -O2 -march=haswell -mno-fma
    generates 1 game.h -- -O2 -march=haswell
    generates 1 game.h -- -O2 -march=haswell -mno-fma -std=gnu++20
}

test_a_processor_that_libclang_does_not_know() {
    write_compiler cxx x86_64-linux-gnu '#define __AVX2__ 1' '#define __znver99__ 1'
    write_game game.h 'static_assert(__AVX2__ && __znver99__);'
    generates 0 game.h --compiler ./cxx -- -march=znver99
    generates 1 game.h -- -march=znver99
    said "does not know '-march=znver99' [libclang-failed]"
    generates 1 game.h -- --target=abacus-none-elf
    said "does not know '--target=abacus-none-elf'"
}

test_openmp() {
    echo '#include <omp.h>' | "$CXX" -fopenmp -fsyntax-only -xc++ - 2>/dev/null || skip 'the compiler has no OpenMP'
    write_game game.h '#include <omp.h>' '#include <stdatomic.h>' 'static_assert(_OPENMP && sizeof(omp_lock_t));'
    generates 0 game.h -- -fopenmp
}

test_a_universal_binary_with_the_compilers_sdk() {
    mkdir -p Frameworks/Metal.framework/Headers
    echo 'struct Device;' >Frameworks/Metal.framework/Headers/Metal.h
    write_compiler cxx arm64-apple-darwin21.0.0 " $PWD/Frameworks (framework directory)"
    write_game game.h '#include <Metal/Metal.h>' 'static_assert(__APPLE__ && __aarch64__ && PART == 2);'
    generates 0 game.h --compiler ./cxx -- -arch arm64 -arch x86_64 -Xarch_arm64 -DPART=2 -Xarch_x86_64 -DPART=1 \
        -mmacosx-version-min=12.0
    holds asked '-arch arm64 -mmacosx-version-min=12.0 '
}

test_a_compiler_that_cannot_be_asked() {
    write_game
    generates 0 game.h --compiler absent++ --werror
    said "note: cannot ask 'absent++'"
    # Only Clang has this flag.
    generates 0 game.h --compiler "$CXX" -- -fdeclspec
    check [ -z "$err" ]
}

test_a_library_that_libclang_cannot_read() {
    write_compiler cxx "$("$CXX" -dumpmachine)"
    echo 'a keyword of the future;' | tee library/climits >library/future
    write_game game.h '#include <climits>'
    generates 0 game.h --compiler ./cxx
    said "cannot read the compiler's system headers"
    write_game game.h '#include <future>' '#include <only_there>'
    generates 1 game.h --compiler ./cxx
    said 'library/future:1:1: error'
    said 'may be too old'
}

test_valid_code_that_an_old_libclang_rejects() {
    write_game game.h 'template <class T> struct Pair { T a, b; };' 'template <class T> using Two = Pair<T>;' \
        'constexpr Two two{1, 2};'
    if [[ $("$RECS_GEN" --version) =~ version\ 1[4-8]\. ]]; then
        generates 1 game.h
        said 'may be too old'
    else
        generates 0 game.h
        write_game game.h 'int broken = ;'
        generates 1 game.h
        did_not_say 'too old'
    fi
}

run_test "$@"
