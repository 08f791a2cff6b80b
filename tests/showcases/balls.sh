#!/usr/bin/env bash
# shellcheck source=tests/showcases/common.sh
source "$(dirname "$0")/common.sh"

test_same_on_any_threads() {
    same_on_any_threads 30
}

test_balls_follow_gravity_and_stay_in_the_box() {
    play 120 --hold right:1:1
    expect balls -eq 1000000
    expect in_box -eq 1000000
    expect on_left -lt 400000
    play 120 --hold left:1:1
    expect on_left -gt 600000
}

run_test "$@"
