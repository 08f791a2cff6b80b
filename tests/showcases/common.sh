# shellcheck shell=bash
# Each showcase has a script here, which recs_add_showcase() registers with SHOWCASE set to the program.
# shellcheck source=tests/support/script.sh
source "$RECS_SOURCE_DIR/tests/support/script.sh"

# play TICKS [FLAG...]
play() {
    succeeds "$SHOWCASE" --headless --threads 1 --ticks "$@"
}

# A number that the last run printed.
fact() {
    sed -n "s/^$1 //p" <<<"$out"
}

# expect NAME -eq|-lt|... NUMBER
expect() {
    check test "$(fact "$1")" "$2" "$3"
}

# same_on_any_threads TICKS [FLAG...]: and not the same for another seed.
same_on_any_threads() {
    play "$@" --seed 7 --screenshot one.png
    local state=$out checksum
    checksum=$(fact checksum)
    holds one.png PNG

    play "$@" --seed 7 --screenshot three.png --threads 3
    said "on 3 threads"
    check test "$out" = "$state"
    check cmp one.png three.png

    play "$@" --seed 8 --screenshot other.png
    check test "$(fact checksum)" != "$checksum"
    exits 1 cmp one.png other.png
}
