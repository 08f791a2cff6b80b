#!/usr/bin/env bash
# Checked-in headers: they build with no generator, and never build when stale.
# shellcheck source=tests/cmake/common.sh
source "$(dirname "$0")/common.sh"

test_example_needs_no_generator() {
    exits 0 cmake -S "$RECS_SOURCE_DIR" -B "$tree" -G Ninja -DRECS_BUILD_GENERATOR=OFF -DCMAKE_BUILD_TYPE=Debug \
        -DRECS_LLVM_ROOT="$PWD" -DCMAKE_DISABLE_FIND_PACKAGE_{fmt,CLI11,nlohmann_json,Catch2}=ON
    builds 0
    succeeds "$tree/examples/checked_in/recs_checked_in"
    said 'burnt out'
    builds_nothing
    builds nonzero --target recs_checked_in_recs_update
}

test_example_is_current() {
    "$RECS_GEN" "$RECS_SOURCE_DIR/examples/checked_in/fire.h" -o "$RECS_SOURCE_DIR/examples/checked_in/fire.recs.h" \
        --check || fail 'run ./dev regenerate'
}

test_a_runtime_that_does_not_fit_is_refused() {
    local compile=("$CXX" -std=c++20 -fsyntax-only -I include "$RECS_SOURCE_DIR/examples/checked_in/main.cpp") change
    for change in 'OLDEST_HEADER_FORMAT 999' 'NEWEST_HEADER_FORMAT 0'; do
        cp -R "$RECS_SOURCE_DIR/include" .
        succeeds "${compile[@]}"
        printf '#undef RECS_%s\n#define RECS_%s\n' "${change% *}" "$change" >>include/recs/detail/base/config.h
        exits nonzero "${compile[@]}"
        said 'which this recs runtime does not read'
    done
}

# after_edit STATUS OLD NEW: builds only the step that compares fingerprints.
after_edit() {
    cp original "$project/fire.h"
    replace "$project/fire.h" "$2" "$3"
    builds "$1" --target recs_checked_in_recs
    said Checking
    [ "$1" = 0 ] || said "recs-gen "
}

test_which_edits_are_stale() {
    copy_project examples/checked_in
    "$RECS_GEN" "$project/fire.h" -o "$project/fire.recs.h"
    cp "$project/fire.h" original
    install_recs
    find "$prefix" -type f -name recs-gen -delete
    configures 0 Ninja

    after_edit 0 'fuel.left -= 1;' 'if (fuel.left) { fuel.left -= sizeof R"x(})" [[recs::system]])x"; }'
    after_edit 0 'namespace fire {' $'/* [[recs::system]] void no(Fuel&); */ namespace\n  fire { // }'
    after_edit 0 'int left = 3;' 'int left{4};'
    after_edit 0 'namespace fire {' 'namespace fire { struct Plain { int x; }; inline void helper() {}'

    after_edit nonzero 'namespace fire {' 'namespace fire { struct [[recs::component]] Wet {};'
    after_edit nonzero '[[recs::system(Phase::Report)]]' ''
    after_edit nonzero 'int left = 3;' 'int left = 3; int more;'
    after_edit nonzero 'const Burning&' 'Burning&&'
    after_edit nonzero 'system(Phase::Report)' 'system(Phase::Simulate)'
    after_edit nonzero 'system(Phase::Report)' 'system(Phase::Report), recs::after(burn)'
    after_edit nonzero 'Simulate, Report' 'Report, Simulate'
    after_edit nonzero 'entity_capacity = 100' 'entity_capacity = 101'
}

# updates GENERATOR
updates() {
    install_recs
    copy_project tests/cmake/projects/minimal
    configures 0 "$1" -DCHECKED_IN=generated/scene.h
    builds nonzero
    said 'does not exist'
    said '--target game_recs_update'
    builds 0 --target game_recs_update
    builds 0 --target game_recs
    builds_nothing --target game_recs

    echo '[[recs::system]] inline void heal(Health& health) { health.points += 1; }' >>"$project/extra.h"
    builds nonzero
    said 'out of date'
    builds nonzero
    builds 0 --target game_recs_update
    builds 0
    prints game 97
}

test_update_with_make() {
    updates 'Unix Makefiles'
    echo '<<<<<<< ours' >>"$project/generated/scene.h"
    builds nonzero
    said 'merge conflicts'
}

test_update_with_ninja() {
    updates Ninja
    # The fingerprint sees only the constant's name, so this is for the static assertions.
    replace "$project/game.h" 'capacity = 100;' 'capacity = 200;'
    builds nonzero
    said 'recs-gen ../game.h -o scene.h'
}

test_cmake_and_the_generator_agree() {
    # shellcheck disable=SC2016
    printf '%b' '\xef\xbb\xbfnamespace a { // caf\xe9 \\\r\n [[recs::system]] void continued();\r\n' \
        'struct [[recs::component]] \xc3\x89t\xc3\xa9 { char c = \x27"\x27; int n[1\x27000]; union { int u; }; };\r\n' \
        '[[using recs: system]] void f(int = {}) { auto s = u8R"(")" R"x()")x" "\\"]];\\\\"; /*/ } **/ }\r\n' \
        '#if 0\ndon\x27t ${X} @Y@ \x0c\n#endif\n[[recs::once]] void g(); } } [[recs::system]] void open( R"(' >odd.h
    {
        printf '/*%s*/ void f(int*/*p*/, char = %s);' "$(printf ' * a\n%.0s' {1..30000})" "'\\''"
        printf '[[recs::was("%s")]] int x;' "$(printf '\\"%.0s' {1..30000})"
    } >long.h
    local header digests=()
    while IFS= read -r header; do
        digests+=("$("$PRINT_FINGERPRINT" "$header")")
        succeeds cmake -DHEADER="$header" -P "$RECS_SOURCE_DIR/tests/cmake/print_fingerprint.cmake"
        [ "$out" = "-- ${digests[-1]}" ] || fail "they differ on $header"
    done < <(find "$PWD" "$RECS_SOURCE_DIR"/{examples,tests} -name '*.h')
    check [ "$(printf '%s\n' "${digests[@]}" | sort -u | wc -l)" -gt 5 ]
}

run_test "$@"
