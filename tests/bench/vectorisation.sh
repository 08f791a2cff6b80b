#!/usr/bin/env bash
# Counts the dense loops that each compiler reports as vectorised.
set -euo pipefail

if [ $# -lt 2 ]; then
    echo "usage: $0 PATH-TO-RECS-GEN COMPILER..." >&2
    exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
generator=$1
compilers=("${@:2}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# count NAME LOOPS-OF-A-SYSTEM, for the schema in the namespace NAME of NAME.h
count() {
    local systems compiler report level loops
    "$generator" "$here/$1.h" -o "$work/$1.recs.h"
    printf '#include "%s.recs.h"\nvoid tick(recs::scene<%s::Schema>& scene) { scene.run(); }\n' "$1" "$1" >"$work/tick.cpp"
    systems=$(grep -c "name = \"$1::" "$work/$1.recs.h")

    for compiler in "${compilers[@]}"; do
        report=-fopt-info-vec-optimized
        if "$compiler" --version | grep -q clang; then
            report=-Rpass=loop-vectorize
        fi
        for level in "-O2" "-O3 -march=native"; do
            # shellcheck disable=SC2086 # The level is several flags.
            "$compiler" -std=c++20 -DNDEBUG $level $report -I "$here/../../include" -c "$work/tick.cpp" -o /dev/null 2>"$work/report"
            loops=$(grep -cE '(pass|word_copies)\.h.*(loop vectorized|vectorized loop)' "$work/report" || true)
            echo "$1, $(basename "$compiler") $level: $loops of $(($2 * systems)) dense loops vectorised"
        done
    done
}

# For a full word, for a word's leading matches, and for the copies of a word with a few holes.
count frame 3
# For a full word in which all have the optional component, and for one in which none has.
count optional 2
