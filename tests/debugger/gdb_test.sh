#!/usr/bin/env bash
# shellcheck source=tests/support/script.sh
source "$RECS_SOURCE_DIR/tests/support/script.sh"

here=$RECS_SOURCE_DIR/tests/debugger

# Without the C library's debug information, which is slow to read.
debug() {
    DEBUGINFOD_URLS='' "$GDB" -nx -batch -iex "set debug-file-directory $PWD" \
        -x "$RECS_SOURCE_DIR/cmake/recs-gdb.py" "$@"
}

# crash PROGRAM GDB_ARGUMENT...: runs it until it aborts, and leaves what gdb prints after that in $out.
crash() {
    succeeds debug -ex run -ex 'echo BEGIN\n' "${@:2}" -ex 'echo END\n' "$1"
    [[ $err != *'not supported in this copy of GDB'* ]] || skip "this gdb has no Python"
    [[ $err != *ptrace* ]] || skip "gdb may not trace a process here"
    keep_marked_output
}

keep_marked_output() {
    out=${out#*$'BEGIN\n'}
    out=${out%%$'\nEND'*}
}

printed_expected() {
    diff -u "$here/expected.txt" - <<<"${out/<at 0x*max-value-size>/<too large>}" ||
        fail "the output is not that of expected.txt"
}

reads_process_and_core() {
    crash "$1" -x "$here/commands.gdb" -ex 'echo END\n' -ex 'gcore core'
    printed_expected
    succeeds debug -ex 'echo BEGIN\n' -x "$here/commands.gdb" "$1" core
    keep_marked_output
    printed_expected
    rm core
}

test_unoptimised() {
    reads_process_and_core "$UNOPTIMISED"
}

test_optimised() {
    reads_process_and_core "$OPTIMISED"
}

test_arguments_come_from_any_frame() {
    crash "$UNOPTIMISED" -ex 'recs entity scene self' -ex 'frame'
    said 'entity(index 1, generation 0) town::Health = {points = 0}'
    said '#0 '
}

test_bad_arguments() {
    crash "$UNOPTIMISED" -ex 'recs' -ex 'recs entity scene' -ex 'recs scene handles' -ex 'recs scene (Handles*)0' \
        -ex 'recs scene missing' -ex 'recs entity scene 1.5' -ex 'recs entity scene 300000' \
        -ex 'recs entity scene -1' \
        -ex 'recs entity crates crates->entity_at(0)' -ex 'show may-call-functions'
    said 'usage: recs scene SCENE, or recs entity SCENE ENTITY'
    said 'usage: recs entity SCENE ENTITY; quote'
    said "cannot use 'handles': its type is Handles, which is not a recs::scene"
    said "cannot use '(Handles*)0': it is a null pointer"
    said "cannot use 'missing': no frame has such a variable"
    said "cannot use '1.5': its type is double, which is neither a recs::entity nor an index"
    said 'the index 300000 is outside the capacity of 300000'
    said 'the index -1 is outside'
    said "cannot use 'crates->entity_at(0)': Cannot call functions in the program"
    said 'Permission to call functions in the program is on'
    did_not_say 'Python'
}

test_missing_debug_information() {
    crash "$UNOPTIMISED" -ex 'recs scene foreign'
    said 'there is no debug information for Elsewhere; compile the source that constructs the scene with -g'
    succeeds "$STRIP" -o stripped "$UNOPTIMISED"
    crash ./stripped -ex 'recs scene scene'
    said 'is the program compiled with -g?'
    exits nonzero debug -ex 'recs scene crates' "$UNOPTIMISED"
    said 'there is no process or core file to read'
}

run_test "$@"
