#!/usr/bin/env bash
# docs/tutorial.md, followed step by step with its own text.
# shellcheck source=tests/cmake/common.sh
source "$(dirname "$0")/common.sh"

# block LANGUAGE N: the page's Nth block in that language.
block() {
    awk -v fence="\`\`\`$1" -v wanted="$2" '
        /^```/ { inside = $1 == fence && ++seen == wanted; next }
        inside' "$RECS_SOURCE_DIR/docs/tutorial.md"
}

# said_block N: the last command printed each line of the page's Nth text block.
said_block() {
    local line lines=0
    while read -r line; do
        [ "$line" = ... ] || said "$line"
        lines=$((lines + 1))
    done < <(block text "$1")
    check [ $lines -gt 0 ]
}

write_the_first_scene() {
    mkdir "$project"
    block cpp 1 >"$project/robots.h"
    block cpp 2 >"$project/main.cpp"
    block cmake 1 >"$project/CMakeLists.txt"
}

test_tutorial_from_an_installed_package() {
    install_recs
    write_the_first_scene
    configures 0 'Unix Makefiles'
    builds 0
    prints robots "$(block text 1)"

    block cpp 3 >"$project/robots.h"
    block cpp 4 >"$project/main.cpp"
    builds 0
    did_not_say warning
    succeeds "$tree/robots"
    said "$(block text 2 | tr -s '\n' ' ')"

    replace "$project/CMakeLists.txt" 'recs_generate(robots HEADERS robots.h)' "$(block cmake 3)"
    builds 0 --target robots_recs
    said_block 3

    replace "$project/robots.h" 'input) {' 'input, recs::view<const Position, recs::with<Robot>>) {'
    builds nonzero --target robots_recs
    said_block 4

    replace "$project/robots.h" ']] inline void chase' ', recs::after(walk)]] inline void chase'
    builds 0 --target robots_recs
}

# It borrows the generator. .ci/run has an outside project build its own.
test_tutorial_from_a_git_url() {
    command -v git >/dev/null || skip 'it needs git'
    unset "${!GIT_@}"
    export GIT_CONFIG_GLOBAL=/dev/null
    # A repository of its own, so that what is not yet committed is tested too.
    mkdir origin
    cp -R "$RECS_SOURCE_DIR"/{CMakeLists.txt,cmake,include} origin
    succeeds git -C origin init --initial-branch=main
    succeeds git -C origin add .
    succeeds git -C origin -c user.name=test -c user.email=test commit -m recs

    write_the_first_scene
    replace "$project/CMakeLists.txt" 'find_package(recs REQUIRED)' "$(block cmake 2)"
    replace "$project/CMakeLists.txt" ADDRESS-OF-RECS "\"file://$PWD/origin\""
    configures 0 'Unix Makefiles' -DRECS_GEN_EXECUTABLE="$RECS_GEN"
    builds 0
    prints robots "$(block text 1)"
}

run_test "$@"
