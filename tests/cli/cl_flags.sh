#!/usr/bin/env bash
# The flags and the quoting of MSVC and clang-cl, which are read the same way on every host.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# Where cl looks for the system's headers.
export INCLUDE=$RECS_SOURCE_DIR/tests/support/bare_library

# means CONDITION FLAG...: the condition holds with the flags, and not without.
means() {
    write_game game.h 'struct Mixed { char c; double d; };' "static_assert($1);" \
        'static_assert(sizeof(long) == 4 && _MSC_VER);'
    generates 0 game.h --compiler cl.exe -- "${@:2}"
    generates 1 game.h --compiler cl.exe
}

# defines DIRECTIVE_CONDITION FLAG...
defines() {
    printf '%s\n' "#if $1" '#define HOLDS 1' '#endif' >condition.h
    means HOLDS "${@:2}" /FIcondition.h
    generates 1 game.h --compiler cl.exe -- /FI condition.h
}

test_cl_macros_and_paths() {
    means 'ONE == 1 && TWO == 2 && THREE == 3' -MT /DONE -MD -D TWO=2 /nologo /D 'THREE#3' /link /DONE=5
    defines 'KEPT && !GONE' /DKEPT /DGONE /UGONE
    mkdir -p own/deep sdk vendor
    touch own/deep/a.h sdk/b.h vendor/c.h
    defines '__has_include(<a.h>) && __has_include(<b.h>) && __has_include(<c.h>)' \
        '/Iown\deep' -imsvc "$PWD/sdk" -external:Ivendor -external:W0 /Fogame.obj -FS
}

test_cl_language_and_layout() {
    means '__cplusplus > 202002' /std:c++latest
    means '__cplusplus > 202002' -std:c++17 -std:c++23preview
    means 'char(-1) > 0' /J
    means 'sizeof(Mixed) == 9' /Zp
    means 'sizeof(Mixed) == 12' -Zp4
    defines '!defined _CPPRTTI' /GR-
    defines 'defined _CPPUNWIND && defined _CPPRTTI' /EHs-c- /GR- /EHsc /GR
    defines '__AVX2__ && !__AVX512F__' /arch:AVX2
    defines '_DEBUG && _DLL' /MDd
    defines '__BMI2__ && __F16C__' -mbmi2 /clang:-mf16c
    generates 2 game.h --compiler cl -- /std:c++17
    said 'recs needs c++20'
}

test_cl_flags_with_no_compiler_named() {
    write_game game.h 'static_assert(LEVEL == 3 && char(-1) > 0);'
    generates 0 game.h -- /DLEVEL=3 /J
}

test_cl_windows_quoting() {
    mkdir -p 'my include/deep'
    echo "#define FOUND 1" >'my include/deep/found.h'
    write_game game.h '#include <found.h>' 'static_assert(FOUND && sizeof NAME == 4 && sizeof TWICE == 2);' \
        "static_assert(LETTER == 'x' && sizeof(void*) == POINTER);"
    printf '%s\r\n' '/I"my include\deep\\" /DNAME=\"a\\b\"' >flags.rsp
    cat >compile_commands.json <<'END'
[{"directory": ".", "file": "main.cpp",
  "command": "\"C:\\Program Files\\MSVC\\bin\\Hostx64\\x86\\CL.EXE\" /TP @flags.rsp \"/DTWICE=\"\"t\"\"\" /DLETTER='x' /DPOINTER=4 -c -- /Users/main.cpp"}]
END
    generates 0 game.h -p .
    check [ -z "$err" ]
}

run_test "$@"
