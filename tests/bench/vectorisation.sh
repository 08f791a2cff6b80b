#!/usr/bin/env bash
# Counts the frame's dense loops that each compiler reports as vectorised. A system has three: for a
# full word, for a word's leading matches, and for the copies of a word with a few holes.
set -euo pipefail

if [ $# -lt 2 ]; then
    echo "usage: $0 PATH-TO-RECS-GEN COMPILER..." >&2
    exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$1" "$here/frame.h" -o "$work/frame.recs.h"
printf '#include "frame.recs.h"\nvoid tick(recs::scene<frame::Schema>& scene) { scene.run(); }\n' >"$work/tick.cpp"
systems=$(grep -c 'name = "frame::' "$work/frame.recs.h")

for compiler in "${@:2}"; do
    report=-fopt-info-vec-optimized
    if "$compiler" --version | grep -q clang; then
        report=-Rpass=loop-vectorize
    fi
    for level in "-O2" "-O3 -march=native"; do
        # shellcheck disable=SC2086 # The level is several flags.
        "$compiler" -std=c++20 -DNDEBUG $level $report -I "$here/../../include" -c "$work/tick.cpp" -o /dev/null 2>"$work/report"
        loops=$(grep -cE '(pass|word_copies)\.h.*(loop vectorized|vectorized loop)' "$work/report" || true)
        echo "$(basename "$compiler") $level: $loops of $((3 * systems)) dense loops vectorised"
    done
done
