#!/usr/bin/env bash
# shellcheck source=tests/showcases/common.sh
source "$(dirname "$0")/common.sh"

test_same_on_any_threads() {
    same_on_any_threads 400
}

test_all_species_survive() {
    play 10000
    expect fewest_plants -ge 1000
    expect fewest_grazers -ge 50
    expect fewest_predators -ge 10
    # They start as 30 at most, so these have hunted and bred.
    expect predators -ge 60
}

test_the_inspector_changes_nothing_by_itself() {
    play 10 --screenshot headless.png
    succeeds env SDL_VIDEODRIVER=dummy "$SHOWCASE" --ticks 10 --hold i:2:2 --screenshot window.png
    check cmp headless.png window.png
}

run_test "$@"
