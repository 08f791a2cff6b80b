#!/usr/bin/env bash
# shellcheck source=tests/showcases/common.sh
source "$(dirname "$0")/common.sh"

test_same_on_any_threads() {
    same_on_any_threads 900
}

test_the_autopilot_scores() {
    play 1500
    expect wave -ge 3
    expect kills -ge 30
    expect score -ge 600
    expect homing_hits -ge 5
}

test_an_idle_player_dies_and_restarts() {
    play 1500 --hold w:1:1
    expect health -eq 0
    expect score -eq 0
    expect enemies -gt 0
    play 1500 --hold w:1:1 --hold r:1500:1500
    expect health -eq 5
    expect round_ticks -eq 1
    expect enemies -eq 0
}

test_rewinding_goes_back_and_time_repeats_itself() {
    play 500
    local earlier=$out
    play 700
    local later=$out
    check test "$earlier" != "$later"
    play 900 --hold space:701:900
    check test "$out" = "$earlier"
    play 1100 --hold space:701:900
    check test "$out" = "$later"
}

test_rewinding_ends_after_five_seconds_and_undoes_death() {
    play 1100 --hold space:701:1100
    expect round_ticks -eq 400
    play 1510 --hold w:1:1 --hold space:1501:1510
    expect health -eq 1
}

# What follows is the shared layer's, and the same in the others.

test_pause() {
    play 100 --hold p:11:20 --hold p:91:91
    expect round_ticks -eq 20
}

test_wrong_calls() {
    refuses() {
        exits 2 "$SHOWCASE" --headless "${@:2}"
        said "recs_game: $1"
        said "--screenshot FILE.png"
    }
    refuses "unknown flag '--fast'" --fast
    refuses "--ticks needs a value" --ticks
    refuses "--screenshot needs a value" --screenshot --seed 1
    refuses "--ticks takes a whole number, not '-1'" --ticks -1
    refuses "--seed takes a whole number, not '1x'" --seed 1x
    refuses "--threads takes a whole number up to 256, not '1000'" --threads 1000
    refuses "--hold takes KEY:FIRST:LAST" --hold space
    refuses "there is no key 'q'" --hold q:1:2
    refuses "--hold ends before it starts" --hold w:2:1
    refuses "--mouse takes X,Y" --mouse 5
    succeeds "$SHOWCASE" --help
    said "usage: recs_game"
}

test_a_picture_that_cannot_be_written() {
    exits 1 "$SHOWCASE" --headless --ticks 1 --screenshot missing/game.png
    said "cannot write 'missing/game.png': No such file or directory"
}

test_no_display() {
    [[ $OSTYPE == linux* && ! -e /dev/dri ]] || skip "SDL may find a display without the environment"
    exits 1 env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER "$SHOWCASE" --ticks 1
    said "there is no display"
    said "--headless"
}

test_a_window_plays_the_same_game() {
    play 30 --hold d:1:30 --hold up:1:30 --screenshot headless.png
    succeeds env SDL_VIDEODRIVER=dummy "$SHOWCASE" --ticks 30 --hold d:1:30 --hold up:1:30 --screenshot window.png
    check cmp headless.png window.png
}

run_test "$@"
