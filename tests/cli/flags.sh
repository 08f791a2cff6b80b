#!/usr/bin/env bash
# Compiler flags, given directly or found in a compilation database.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

write_game_that_needs_flags() {
    mkdir -p 'my include'
    echo '#define FROM_HEADER 1' >'my include/settings.h'
    write_game src/game.h '#include <settings.h>' '#include <stddef.h>' 'static_assert(FROM_HEADER + FROM_FLAG == 3);'
}

test_include_paths_and_definitions() {
    write_game_that_needs_flags
    generates 1 src/game.h
    generates 0 -I 'my include' -D FROM_FLAG=2 src/game.h
    generates 0 src/game.h '-Imy include' -- -Wp,-DOTHER,-DFROM_FLAG=2
    echo '-isystem "my include" -DFROM_FLAG=2' >flags.rsp
    generates 0 src/game.h -- @flags.rsp
    echo @flags.rsp >flags.rsp
    generates 2 src/game.h -- @flags.rsp
    said 'includes itself'
}

test_standards() {
    write_game game.h 'static_assert(__cplusplus > 202002);'
    generates 1 game.h
    generates 0 game.h -std=c++23
    generates 0 game.h -- -std=c++17 -std=gnu++26
}

test_flags_that_libclang_would_reject() {
    write_game game.h '#include <stddef.h>' '#include <stdatomic.h>' 'static_assert(FORCED);' \
        '#ifdef __cpp_rtti' '#error -fno-rtti was lost' '#endif'
    echo '#define FORCED 1' >pch.h
    echo 'not for Clang' | tee pch.h.gch >pch.pch
    mkdir gcc
    echo '#error private to GCC' | tee gcc/stddef.h >gcc/stdint-gcc.h
    generates 0 game.h -- -c main.cpp -o main.o -MD -MT main.o -MF main.d -x c++-header -Werror -Wlogical-op \
        -fconcepts-diagnostics-depth=3 -fno-gnu-unique -mindirect-branch=thunk --param max-unroll-times=2 -flto=auto \
        -mno-avx256-split-unaligned-load -mindirect-branch-register -mno-unaligned-access -mfpmath=both -mthumb \
        -fmodules-ts -isystem gcc -Winvalid-pch -include pch.h -Xclang -include-pch -Xclang pch.pch -fno-rtti
    check [ -z "$err" ]
    check [ ! -e main.o ]
    check [ ! -e main.d ]
}

test_compilation_database() {
    write_game_that_needs_flags
    mkdir build app
    touch src/neighbour.cpp src/game.c
    echo '#include "game.recs.h"' >app/main.cpp
    cat >build/compile_commands.json <<END
[{"directory": "$PWD/build", "file": "../src/game.c", "command": "cc -std=c11 -c ../src/game.c"},
 {"directory": "$PWD/build", "file": "../src/neighbour.cpp",
  "arguments": ["c++", "-std=c++17", "-I", "../my include", "-DFROM_FLAG=7", "-c", "../src/neighbour.cpp"]},
 {"directory": "$PWD/build", "file": "$PWD/app/main.cpp",
  "command": "ccache g++ -I\"../my include\" -DFROM_FLAG=2 -fno-gnu-unique -o main.o -c ../app/main.cpp"}]
END
    generates 0 src/game.h -p build -o game.recs.h --depfile game.d
    holds game.d compile_commands.json

    # Nothing includes this output, so the nearest source gives the flags.
    generates 1 src/game.h -p build -o other.recs.h
    said static
    generates 0 src/game.h -p build -o other.recs.h -- -UFROM_FLAG -DFROM_FLAG=2
}

# entry SOURCE FLAG
entry() {
    echo "{\"directory\": \"$PWD/build\", \"file\": \"$1\", \"arguments\": [\"$CXX\", \"$2\", \"-c\", \"$1\"]}"
}

test_compilation_database_of_a_unity_build() {
    write_game src/game.h 'static_assert(TARGET == 2);'
    mkdir -p build/tool build/game tool
    touch tool/main.cpp src/other.cpp
    echo '#  include <game.recs.h>' >src/main.cpp
    echo "#include \"$PWD/tool/main.cpp\"" >build/tool/unity_0_cxx.cxx
    printf '#include "%s"\n' "$PWD/src/other.cpp" ../../src/main.cpp >build/game/unity_0_cxx.cxx
    echo "[$(entry tool/unity_0_cxx.cxx -DTARGET=1), $(entry game/unity_0_cxx.cxx -DTARGET=2)]" >build/compile_commands.json
    generates 0 src/game.h -p build -o game.recs.h
    check [ -z "$err" ]
    generates 1 src/game.h -p build -o game.recs.h --source tool/main.cpp
}

test_an_entry_that_is_in_doubt() {
    write_game
    mkdir build
    touch a.cpp b.cpp
    echo "[$(entry ../a.cpp -DSIDE=1), $(entry ../b.cpp -DSIDE=2)]" >build/compile_commands.json
    local includes
    for includes in neither both; do
        generates 0 game.h -p build --werror -o $includes.recs.h
        said "note: took the flags of '$PWD/a.cpp', but those of '$PWD/b.cpp' differ"
        echo '#include "game.h"' | tee a.cpp >b.cpp
    done
    generates 0 game.h -p build --source b.cpp
    check [ -z "$err" ]
    generates 1 game.h -p build --source c.cpp
    said "has no entry for 'c.cpp'"

    echo "[$(entry ../a.cpp -Wall), $(entry ../b.cpp -g)]" >build/compile_commands.json
    generates 0 game.h -p build
    check [ -z "$err" ]
}

test_broken_compilation_database() {
    write_game
    local text
    for text in '[{"directory": ' '{}' '[1]' '[{"directory": ".", "file": "a.cpp"}]'; do
        echo "$text" >compile_commands.json
        generates 1 game.h -p .
        said 'is not a compilation database'
    done
    echo '[]' >compile_commands.json
    generates 1 game.h -p .
    said 'no C++ source'
}

run_test "$@"
