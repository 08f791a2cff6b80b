#!/usr/bin/env bash
# recs_generate() in outside projects.
# shellcheck source=tests/cmake/common.sh
source "$(dirname "$0")/common.sh"

as_subdirectory=(-DRECS_SUBDIRECTORY="$RECS_SOURCE_DIR" -DRECS_GEN_EXECUTABLE="$RECS_GEN")

# rebuilds_what_changed GENERATOR
rebuilds_what_changed() {
    install_recs
    copy_project tests/cmake/projects/minimal
    configures 0 "$1"
    builds 0
    prints game 96
    builds_nothing

    echo '[[recs::system]] inline void heal(Health& health) { health.points += 1; }' >>"$project/extra.h"
    builds 0
    prints game 97
    builds_nothing

    local cause
    for cause in tool output flags; do
        case $cause in
        tool) touch "$(find "$prefix" -type f -name recs-gen -size +8k)" ;;
        output) rm "$tree/game.recs/game.recs.h" ;;
        flags) configures 0 "$1" -DCMAKE_CXX_FLAGS=-DANOTHER ;;
        esac
        builds 0 --target game_recs
        said 'Generating game.recs.h'
        builds_nothing --target game_recs
    done

    rm "$project/extra.h"
    builds nonzero
    said extra.h
    builds nonzero
    replace "$project/game.h" '#include "extra.h"' ''
    builds 0 --target game_recs
    builds_nothing --target game_recs
}

test_find_package_with_make() {
    rebuilds_what_changed 'Unix Makefiles'
}

test_find_package_with_ninja() {
    rebuilds_what_changed Ninja
}

test_add_subdirectory() {
    copy_project tests/cmake/projects/minimal
    configures 0 'Unix Makefiles' "${as_subdirectory[@]}"
    builds 0 --verbose
    did_not_say -Werror
    prints game 96
    local option
    for option in TESTS EXAMPLES BENCHMARKS; do
        holds "$tree/CMakeCache.txt" "RECS_BUILD_$option:BOOL=OFF"
    done
}

test_fetch_content() {
    copy_project tests/cmake/projects/minimal
    configures 0 Ninja -DRECS_FETCH="$RECS_SOURCE_DIR" -DRECS_GEN_EXECUTABLE="$RECS_GEN"
    builds 0
    prints game 96
}

test_features_with_multi_config() {
    install_recs
    copy_project tests/cmake/projects/features
    configures 0 'Ninja Multi-Config' -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG
    builds 0 --config Debug
    prints client/Debug/client 10
    prints server/Debug/server 10
    prints elsewhere/Debug/two_schemas '3 4'
    builds 0 --config Release --target server
    prints server/Release/server 20
    builds_nothing --config Debug
}

test_cross_compiling() {
    copy_project tests/cmake/projects/minimal
    local cross=(-DCMAKE_SYSTEM_NAME=Linux -DRECS_SUBDIRECTORY="$RECS_SOURCE_DIR")
    configures 1 Ninja "${cross[@]}"
    said 'set RECS_GEN_EXECUTABLE'
    configures 1 Ninja "${cross[@]}" -DRECS_GEN_EXECUTABLE="$PWD/absent"
    said 'is not a program'
    configures 0 Ninja "${cross[@]}" -DRECS_GEN_EXECUTABLE="$RECS_GEN"
    builds 0 --target game_recs
    holds "$tree/game.recs/game.recs.h.flags" --compiler=
}

# reports GENERATOR TARGET [CMAKE_ARG...]: building TARGET runs the generator.
reports() {
    copy_project tests/cmake/projects/minimal
    configures 0 "$1" "${as_subdirectory[@]}" "${@:3}"
    builds 0 --target "$2"
    did_not_say Stages

    succeeds "$RECS_GEN" "$PWD/$project/game.h" --explain
    local explanation=$out
    said 'game::suffer'
    configures 0 "$1" -DGENERATOR_OPTIONS=--explain
    builds 0 --target "$2"
    [[ $out == *"$explanation"* ]] || fail "did not print: $explanation"
    builds 0
    prints game 96
    builds_nothing
    did_not_say Stages

    echo 'inline int calls; [[recs::system, recs::pure]] inline void tally(const Health&) { ++calls; }' >>"$project/extra.h"
    builds 0 --target "$2"
    said 'warning:'
    said '[impure-body]'
    said 'game::tally ('
    configures 0 "$1" '-DGENERATOR_OPTIONS=$<1:--werror>;--explain'
    builds nonzero --target "$2"
    said '[impure-body]'
}

test_reports_with_make() {
    reports 'Unix Makefiles' game_recs
}

test_reports_with_ninja() {
    reports Ninja game_recs
}

test_reports_of_a_checked_in_header() {
    reports Ninja game_recs_update -DCHECKED_IN=game.recs.h
}

test_ignored_options_warn_and_still_build() {
    copy_project tests/cmake/projects/minimal
    configures 0 Ninja "${as_subdirectory[@]}" \
        '-DGENERATOR_OPTIONS=--explain;-pthread;-p;$<1:-Wl,-h,name>'
    did_not_say ignores
    configures 0 Ninja '-DGENERATOR_OPTIONS=--check;$<1:--emit=dot>;-o;other.h'
    said 'ignores --check; for that, run recs-gen itself'
    said 'ignores --emit;'
    said 'ignores -o;'
    builds 0
    prints game 96
}

# refuses ARGUMENTS MESSAGE
refuses() {
    cp original "$project/CMakeLists.txt"
    echo "recs_generate($1)" >>"$project/CMakeLists.txt"
    configures 1 Ninja "${as_subdirectory[@]}"
    said "$2"
}

test_wrong_calls() {
    copy_project tests/cmake/projects/minimal
    cp "$project/CMakeLists.txt" original
    refuses 'gaem HEADERS game.h' 'no target named gaem'
    refuses 'game game.h' 'headers go after HEADERS'
    refuses 'game HEADERS' 'at least one header'
    refuses 'game HEADERS game.h OUTPUT' 'OUTPUT needs a value'
    refuses 'game HEADERS game.h OUTPUT ../game.h' 'OUTPUT is the name to #include'
    refuses 'game HEADERS game.h' 'already generates game.recs.h'
}

test_missing_libclang_names_the_package() {
    exits 1 cmake -S "$RECS_SOURCE_DIR" -B "$tree" -DRECS_LLVM_ROOT="$PWD"
    said 'apt install libclang-dev'
}

run_test "$@"
