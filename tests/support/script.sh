# shellcheck shell=bash
# For tests that drive programs as a user would. A script sources this, defines functions named test_*,
# and ends with `run_test "$@"`. recs_add_script_tests() makes each function a CTest test, which starts
# in an empty folder with these set: RECS_GEN, RECS_SOURCE_DIR, RECS_BINARY_DIR, CXX.
set -euo pipefail
export LC_ALL=C
# These would reach the builds that the tests start.
unset MAKEFLAGS MAKELEVEL CXXFLAGS CMAKE_BUILD_TYPE CMAKE_GENERATOR DESTDIR

fail() {
    printf 'FAILED: %s\n--- standard output of the last command\n%s\n--- its standard error\n%s\n' \
        "$*" "${out:0:6000}" "${err:0:6000}" >&2
    local frame=0
    while caller $frame >&2; do
        frame=$((frame + 1))
    done
    exit 1
}

skip() {
    echo "skipped: $*"
    exit 77
}

# exits STATUS COMMAND...: STATUS may be "nonzero". Leaves what it printed in $out and $err.
exits() {
    local status=0
    "${@:2}" >"$scratch.out" 2>"$scratch.err" || status=$?
    out=$(<"$scratch.out")
    err=$(<"$scratch.err")
    [[ $1 == "$status" || ($1 == nonzero && $status != 0) ]] || fail "exit status $status, not $1: ${*:2}"
}

succeeds() {
    exits 0 "$@"
}

# CMake wraps its messages, so any run of blanks matches one space.
said() {
    [[ $(tr -s ' \n' ' ' <<<"$out $err") == *"$1"* ]] || fail "did not say: $1"
}

did_not_say() {
    [[ $out$err != *"$1"* ]] || fail "said: $1"
}

holds() {
    grep -qF -- "$2" "$1" || fail "$1 does not hold: $2"
}

lacks() {
    [ -f "$1" ] || fail "there is no $1"
    ! grep -qF -- "$2" "$1" || fail "$1 holds: $2"
}

check() {
    "$@" || fail "not true: $*"
}

# replace FILE OLD NEW
replace() {
    holds "$1" "$2"
    local text
    text=$(<"$1")
    printf '%s\n' "${text/"$2"/"$3"}" >"$1"
}

run_test() {
    scratch=$PWD/scratch/$1
    out=
    err=
    rm -rf "$scratch"
    mkdir -p "$scratch"
    cd "$scratch"
    "test_$1"
}
