#!/usr/bin/env bash
# Measures recs-gen against the compiler's own parse, its growth, and how fast it refuses too much.
# Exits 1 if a target is missed. CLANGXX names the Clang to compare with.
set -euo pipefail

if [ $# -ne 1 ]; then
    echo "usage: $0 PATH-TO-RECS-GEN" >&2
    exit 2
fi
generator=$1
clangxx=${CLANGXX:-clang++}
include=$(cd "$(dirname "$0")/../../include" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
missed=0

# header NAME SYSTEMS [INCLUDE...]: ten systems to a component, in two groups, with some orders.
header() {
    local name=$1 systems=$2 components=$(($2 / 10)) i
    shift 2
    {
        echo '#pragma once'
        for i in "$@"; do echo "#include <$i>"; done
        echo '#include "recs/scene.h"'
        echo 'namespace game { enum class Group { Early, Late };'
        echo 'struct [[recs::schema(entity_capacity = 1 << 20, group_enum = Group, pure)]] Schema {};'
        for ((i = 0; i <= components; i++)); do echo "struct [[recs::component]] C$i { float x, y; };"; done
        for ((i = 0; i < systems; i++)); do
            if ((i % 10)); then echo "[[recs::after(s$((i - 1)))]]"; fi
            echo "[[recs::system(Group::Late)]] inline void s$i(C$((i / 10 + 1))& a, const C$((i / 10))& b) { a.x += b.y; }"
        done
        echo '}'
    } >"$work/$name.h"
}

# measure STATUS COMMAND...: prints the best seconds and KiB of three runs, which must exit with STATUS.
measure() {
    local expected=$1 status
    shift
    : >"$work/runs"
    for _ in 1 2 3; do
        status=0
        env time -f '%e %M' -o "$work/run" "$@" >"$work/log" 2>&1 || status=$?
        if [ "$status" -ne "$expected" ]; then
            cat "$work/log" >&2
            return 1
        fi
        tail -n 1 "$work/run" >>"$work/runs"
    done
    sort -n "$work/runs" | head -n 1
}

# verdict TEXT CONDITION
verdict() {
    if awk "BEGIN { exit !($2) }"; then
        echo "ok      $1"
    else
        echo "MISSED  $1"
        missed=1
    fi
}

header small 10
header heavy 10 algorithm chrono filesystem functional iostream map random regex thread unordered_map
header hundred 100
header thousand 1000
header excess 5000

declare -A seconds memory
for name in small heavy hundred thousand; do
    ours=$(measure 0 "$generator" "$work/$name.h" -o "$work/$name.recs.h")
    theirs=$(measure 0 "$clangxx" -std=c++20 -fsyntax-only -w -I "$include" -x c++ "$work/$name.h")
    seconds[$name]=${ours% *}
    memory[$name]=${ours#* }
    verdict "$name: recs-gen ${ours% *} s, $clangxx -fsyntax-only ${theirs% *} s" "${ours% *} <= 1.5 * ${theirs% *} + 0.2"
done
verdict "100 to 1,000 systems: ${seconds[hundred]} to ${seconds[thousand]} s, ${memory[hundred]} to ${memory[thousand]} KiB" \
    "${seconds[thousand]} <= 10 * ${seconds[hundred]} && ${memory[thousand]} <= 10 * ${memory[hundred]}"
refusal=$(measure 1 "$generator" "$work/excess.h")
grep -q too-many-systems "$work/log"
verdict "5,000 systems refused in ${refusal% *} s" "${refusal% *} <= 5"
exit "$missed"
