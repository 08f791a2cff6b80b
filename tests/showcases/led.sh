#!/usr/bin/env bash
# shellcheck source=tests/showcases/common.sh
source "$(dirname "$0")/common.sh"

test_same_on_any_threads() {
    same_on_any_threads 30 --mouse 400,300
}

test_particles_gather_and_come_to_rest() {
    play 1
    expect particles -eq 300000
    expect at_home -lt 100
    play 400
    expect at_home -eq 300000
    expect loose -eq 0
}

test_the_mouse_scatters_only_those_near_it() {
    play 400 --mouse 640,360
    expect at_home -lt 280000
    expect at_home -gt 200000
}

run_test "$@"
