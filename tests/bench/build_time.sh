#!/usr/bin/env bash
# Times generating and compiling one game at -O2, beside the same game written with EnTT, and then the
# sources of a small game one by one. docs/build-times.md has the results.
set -euo pipefail

if [ $# -lt 1 ]; then
    echo "usage: $0 PATH-TO-RECS-GEN [ENTT-INCLUDE-DIR]" >&2
    exit 2
fi
generator=$1
entt=${2:-}
compile=("${CXX:-c++}" -std=c++20 -O2 -DNDEBUG -c -o /dev/null)
include=$(cd "$(dirname "$0")/../../include" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# declarations COUNT COMPONENT-MARK SYSTEM-MARK: each system writes one component from an earlier one.
declarations() {
    local i
    for ((i = 0; i < $1; i++)); do echo "struct $2 C$i { float x = 1, y = 2; };"; done
    echo "$3 inline void s0(C0& out) { out.x += 1; out.y += 2; }"
    for ((i = 1; i < $1; i++)); do
        echo "$3 inline void s$i(C$i& out, const C$((i / 2))& in) { out.x += in.x * $i; out.y += in.y * $i; }"
    done
}

recs_game() {
    local i
    {
        echo '#pragma once'
        echo '#include "recs/scene.h"'
        declarations "$1" '[[recs::component]]' '[[recs::system]]'
        echo 'struct [[recs::schema(entity_capacity = 1 << 20, pure)]] Schema {};'
    } >"$work/game$1.h"
    {
        echo "#include \"game$1.recs.h\""
        echo 'using Scene = recs::scene<Schema>;'
        for ((i = 0; i < $1; i++)); do echo "void give$i(Scene& scene, recs::entity e) { scene.set(e, C$i{}); }"; done
        echo 'int main() { Scene scene; give0(scene, scene.create()); scene.run(); }'
    } >"$work/game$1.cpp"
}

entt_game() {
    local i
    echo '#include <entt/entity/registry.hpp>'
    declarations "$1" '' ''
    for ((i = 0; i < $1; i++)); do echo "void give$i(entt::registry& r, entt::entity e) { r.emplace<C$i>(e); }"; done
    echo 'int main() { entt::registry r; give0(r, r.create());'
    echo 'r.view<C0>().each([](auto& out) { s0(out); });'
    for ((i = 1; i < $1; i++)); do
        echo "r.view<C$i, const C$((i / 2))>().each([](auto& out, auto& in) { s$i(out, in); });"
    done
    echo '}'
}

# One header and a source for each thing that a game does with its scene.
small_game() {
    cat >"$work/small.h" <<'END'
#pragma once
#include "recs/scene.h"
enum class Team { red, blue };
struct [[recs::component]] Position { float x = 0, y = 0; };
struct [[recs::component]] Velocity { float x = 0, y = 0; };
struct [[recs::component]] Health { int points = 100; Team team = Team::red; };
struct [[recs::component]] Target { recs::entity enemy; };
struct [[recs::component]] Player {};
struct [[recs::resource]] Frame { float seconds = 0; int number = 0; };
[[recs::system]] inline void move(Position& p, const Velocity& v, const Frame& f) {
    p.x += v.x * f.seconds;
    p.y += v.y * f.seconds;
}
struct [[recs::schema(entity_capacity = 10'000)]] Schema {};
END
    "$generator" "$work/small.h" -o "$work/small.recs.h"
    cat >"$work/plain.cpp" <<'END'
#include "small.h"
bool is_dead(const Health& health) { return health.points <= 0; }
END
    cat >"$work/run.cpp" <<'END'
#include "small.recs.h"
int main() { recs::scene<Schema> scene; scene.create(Position{}, Velocity{}); scene.run(); }
END
    cat >"$work/snapshot.cpp" <<'END'
#include "small.recs.h"
#include "recs/snapshot.h"
std::uint64_t rewind(recs::scene<Schema>& scene, recs::snapshot<Schema>& kept) {
    kept.capture(scene);
    kept.restore(scene);
    return recs::checksum(scene);
}
END
    cat >"$work/save.cpp" <<'END'
#include <fstream>
#include <iostream>
#include "small.recs.h"
#include "recs/save.h"

bool save_game(const recs::scene<Schema>& scene, const char* path) {
    std::ofstream out(path, std::ios::binary);
    const auto result = recs::save(scene, out);
    if (!result)
        std::cerr << result.message() << '\n';
    return static_cast<bool>(result);
}

bool load_game(recs::scene<Schema>& scene, const char* path) {
    std::ifstream in(path, std::ios::binary);
    const auto result = recs::load(scene, in);
    if (!result)
        std::cerr << result.message() << '\n';
    return static_cast<bool>(result);
}
END
    printf '#include <%s>\n' fstream iostream recs/save.h recs/scene.h recs/snapshot.h >"$work/common.h"
}

# Processor time, which a busy machine disturbs less than it does the clock.
seconds() {
    local TIMEFORMAT='%U %S'
    { time "$@" 2>&3; } 3>&2 2>"$work/time"
    awk '{ print $1 + $2 }' "$work/time"
}

quickest_of_three() {
    for _ in 1 2 3; do seconds "$@"; done | sort -n | sed -n 1p
}

generate_and_compile() {
    "$generator" "$work/game$1.h" -o "$work/game$1.recs.h"
    "${compile[@]}" -I "$include" "$work/game$1.cpp"
}

# row TITLE SECONDS PEER PEER-SECONDS [LIMIT]
row() {
    awk -v title="$1" -v ours="$2" -v peer="$3" -v theirs="$4" -v limit="${5:-}" 'BEGIN {
        verdict = limit == "" ? "" : "<= " limit (ours / theirs <= limit ? ": met" : ": MISSED")
        printf "| %s | %.2f s | %s %.2f s | %.2f of its time | %s |\n", title, ours, peer, theirs, ours / theirs, verdict
    }'
}

recs_game 50
recs_game 500
small=$(seconds generate_and_compile 50)
echo "| Build | recs | Beside | Ratio | Target |"
echo "| --- | --- | --- | --- | --- |"
if [ -n "$entt" ]; then
    entt_game 50 >"$work/entt.cpp"
    row "50 components and systems" "$small" EnTT "$(seconds "${compile[@]}" -I "$entt" "$work/entt.cpp")" 1
fi
row "500 components and systems" "$(seconds generate_and_compile 500)" "50 of each" "$small" 10

grep -q '^template <> struct shape<' "$work/game50.recs.h"
sed '/^template <> struct shape</,/^};/d' "$work/game50.recs.h" >"$work/bare50.recs.h"
echo 'float f(recs::scene<Schema>& s) { s.set<C1>(0); return s.get<C1>(0).x; }' >"$work/access.cpp"
# Short enough for noise to show, so the two take turns and the quickest of each counts.
for _ in {1..25}; do
    for name in game50 bare50; do
        seconds "${compile[@]}" -I "$include" -include "$work/$name.recs.h" "$work/access.cpp" >>"$work/$name.times"
    done
done
access=$(sort -n "$work/game50.times" | sed -n 1p)
row "A file that only calls get and set" "$access" "the whole game" "$small"
row "The same file" "$access" "without the reflection tables" "$(sort -n "$work/bare50.times" | sed -n 1p)"

{
    echo '#include "game50.h"'
    declarations 50 '' '' | sed -n 's/^ inline void s/void body/p'
} >"$work/bodies.cpp"
row "A file with the bodies of 50 systems" "$(quickest_of_three "${compile[@]}" -I "$include" "$work/bodies.cpp")" \
    "the whole game" "$small"

small_game
# GCC forgets the pragma that quiets the marks when it is in a precompiled header.
debug=("${CXX:-c++}" -std=c++20 -O0 -g -Wno-attributes -I "$include")
release=("${CXX:-c++}" -std=c++20 -O2 -DNDEBUG -Wno-attributes -I "$include")
# GCC and Clang both take a precompiled header that lies beside the one that -include names.
for build in debug release; do cp "$work/common.h" "$work/$build.h"; done
"${debug[@]}" -x c++-header "$work/debug.h" -o "$work/debug.h.gch"
"${release[@]}" -x c++-header "$work/release.h" -o "$work/release.h.gch"

# source_row TITLE NAME
source_row() {
    local source=(-c -o "$work/out.o" "$work/$2.cpp")
    printf '| %s | %.2f s | %.2f s | %.2f s | %.2f s |\n' "$1" \
        "$(quickest_of_three "${debug[@]}" "${source[@]}")" \
        "$(quickest_of_three "${debug[@]}" -include "$work/debug.h" "${source[@]}")" \
        "$(quickest_of_three "${release[@]}" "${source[@]}")" \
        "$(quickest_of_three "${release[@]}" -include "$work/release.h" "${source[@]}")"
}

echo
echo "| A source of a small game | -O0 -g | ... precompiled | -O2 | ... precompiled |"
echo "| --- | --- | --- | --- | --- |"
source_row "Includes only the marked header" plain
source_row "Makes a scene, creates and runs" run
source_row "Captures, restores and takes a checksum" snapshot
source_row "Saves and loads, in 20 lines" save
