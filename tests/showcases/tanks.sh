#!/usr/bin/env bash
# The scene ticks in every second frame, and --ticks and --hold count frames.
# shellcheck source=tests/showcases/common.sh
source "$(dirname "$0")/common.sh"

data=$RECS_SOURCE_DIR/examples/tanks

# A map that fills the field's width, so the place x, y is at the pixel 10 x, 10 y + 104. A lake lies between
# Blue's three heavies and the rest, and nobody earns or has credits.
write_map() {
    local open=................................ lake=............~~..................
    cat >map.json <<END
{"resources": {
  "Economy": {"credits": {"blue": 0, "red": 0}, "income": {"blue": 0, "red": 0}, "depot_income": 0},
  "Terrain": {"rows": ["$lake", "$lake", "$lake", "$lake", "$lake", "$lake", "$lake", "$open", "$open", "$open"]}},
 "entities": [
  {"components": {"Army": {"type": "base"}, "Team": "Blue", "Pose": {"at": {"x": 8, "y": 8}}}},
  {"components": {"Army": {"type": "heavy", "count": 3}, "Team": "Blue", "Pose": {"at": {"x": 30, "y": 12}}}},
  {"components": {"Depot": {}, "Pose": {"at": {"x": 70, "y": 8}}}},
  {"components": {"Army": {"type": "base"}, "Team": "Red", "Pose": {"at": {"x": 120, "y": 30}}}}]}
END
    cp -r "$data/units" units
}

duel() {
    play "$@" --map map.json --units units
}

select_all=(--mouse "200,130:1" --hold click:1:2 --mouse "400,320:2")
to_the_depot=(--mouse "700,184:5" --hold right-click:5:5)

every_hull_has_a_body() {
    expect bodies -eq $(($(fact hulls) + 1))
}

# Small scenes are not worth handing to threads, so this takes the large one.
test_same_on_any_threads() {
    play 0 --map "$data/maps/battle.json"
    check test $(($(fact blue_tanks) + $(fact red_tanks))) -eq 5000
    same_on_any_threads 420 --map "$data/maps/battle.json" --hold z:1:1
}

test_an_idle_player_loses() {
    play 14400
    expect lost -eq 1
    expect won -eq 0
    expect red_losses -gt 0
    expect red_depots -gt 0
    expect decided_at -gt 1800
    play 14400 --hold r:14400:14400
    expect lost -eq 0
    expect blue_tanks -eq 5
}

test_the_autopilot_fights_a_whole_game() {
    play 54000 --hold o:1:1
    expect decided_at -gt 3600
    expect blue_losses -ge 20
    expect red_losses -ge 20
    every_hull_has_a_body
}

test_the_mouse_wins_a_game() {
    write_map
    replace units/base.json '"full": 5000' '"full": 500'
    duel 3000
    expect won -eq 0
    expect turrets -eq 10
    expect guns -eq 13
    duel 3000 "${select_all[@]}" --mouse 1200,404:5 --hold right-click:5:5
    expect won -eq 1
    expect red_losses -eq 1
    expect blue_losses -eq 0
    # The base took its two turrets and two guns with it.
    expect turrets -eq 8
    expect guns -eq 11
    every_hull_has_a_body
}

test_selecting() {
    write_map
    duel 4 "${select_all[@]}"
    expect selected -eq 3
    duel 4 --mouse 300,224 --hold click:1:1
    expect selected -eq 1
    duel 4 --mouse 300,224 --hold click:1:1 --hold click:3:3
    expect selected -eq 3
    duel 8 "${select_all[@]}" --mouse 900,400:5 --hold click:5:5
    expect selected -eq 0
    duel 8 "${select_all[@]}" --mouse 900,400:5 --hold click:5:5 --hold shift:1:8
    expect selected -eq 3
    duel 2 --hold tab:1:1
    expect selected -eq 3
}

test_a_click_follows_the_scrolling() {
    write_map
    # Twice as wide as the field.
    sed -i -E 's/"([.~]{32})"/"\1\1"/g' map.json
    # selects COUNT X [FLAG...]: a click after the scrolling. 15 frames of it shift the picture by 200.
    selects() {
        duel 42 "${@:3}" --mouse "$2,224:40" --hold click:40:40
        expect selected -eq "$1"
    }
    selects 0 100
    selects 1 100 --hold d:1:15
    selects 1 100 --hold right:1:15
    selects 0 300 --hold d:1:15
    # Going back, by a key or on the minimap, stops at the edge of the map.
    selects 1 300 --hold d:1:15 --hold a:16:38
    selects 1 300 --hold d:1:15 --mouse 10,590 --hold click:20:20
}

test_an_order_makes_a_squad_and_empty_squads_go() {
    write_map
    duel 10
    expect squads -eq 1
    duel 10 --mouse 300,224 --hold click:1:1 "${to_the_depot[@]}"
    expect squads -eq 2
    duel 20 --mouse 300,224 --hold click:1:1 "${to_the_depot[@]}" --hold e:10:10 --hold right-click:12:12
    expect squads -eq 1
}

test_tanks_go_round_a_lake_and_take_a_depot() {
    write_map
    duel 1800 "${select_all[@]}" "${to_the_depot[@]}"
    expect blue_depots -eq 1
    expect selected_stops -eq 0
    duel 1800 "${select_all[@]}" "${to_the_depot[@]}" --hold x:60:60
    expect blue_depots -eq 0
}

test_an_order_into_a_lake_ends_on_its_shore() {
    write_map
    duel 1200 "${select_all[@]}" --mouse 520,150:5 --hold right-click:5:5
    expect selected_stops -eq 0
    expect blips_moved -gt 15
}

test_a_stop_that_is_added_to_an_attack_comes_after_it() {
    write_map
    replace units/base.json '"full": 5000' '"full": 500'
    duel 4800 "${select_all[@]}" --mouse 1200,404:5 --hold right-click:5:5 --mouse 700,184:9 --hold right-click:9:9 --hold shift:9:9
    expect won -eq 1
    expect blue_depots -eq 1
}

test_tanks_stop_to_fight_only_when_told_to() {
    write_map
    replace map.json '{"Depot": {},' '{"Army": {"type": "heavy"}, "Team": "Red",'
    replace map.json '"Economy"' '"Autopilot": {"plays": {"red": false}}, "Economy"'
    replace units/heavy.json '"full": 560' '"full": 50000'
    duel 2400 "${select_all[@]}" --mouse 780,130:5 --hold f:5:5
    expect selected_stops -eq 3
    duel 2400 "${select_all[@]}" --mouse 780,130:5 --hold right-click:5:5
    expect selected_stops -eq 0
}

test_tanks_are_mended_at_the_base_and_not_in_the_field() {
    write_map
    replace map.json '{"Depot": {}, "Pose": {"at": {"x": 70, "y": 8}}}' \
        '{"Army": {"type": "tank"}, "Team": "Red", "Pose": {"at": {"x": 44, "y": 12}}}'
    duel 3000
    expect red_losses -eq 1
    expect damaged -gt 0
    duel 3000 --hold e:600:600 --mouse 120,274 --hold right-click:602:602
    expect damaged -eq 0
    expect blue_losses -eq 0
}

test_new_tanks_gather_where_the_minimap_was_clicked() {
    write_map
    replace map.json '"credits": {"blue": 0' '"credits": {"blue": 50'
    duel 1800 --mouse 110,594 --hold right-click:1:1 --hold 1:2:2
    expect blue_depots -eq 1
}

test_one_press_of_r_does_not_end_a_game() {
    write_map
    duel 100 --hold r:50:50
    expect scene_ticks -eq 50
    duel 100 --hold r:50:50 --hold r:61:61
    expect scene_ticks -eq 20
}

test_a_long_route_is_given_in_a_pause_and_saved() {
    write_map
    local clicks=() stop
    for stop in {1..100}; do
        clicks+=(--mouse "$((600 + stop)),400:$((2 * stop))" --hold "right-click:$((2 * stop)):$((2 * stop))")
    done
    duel 210 --hold p:1:1 --hold e:1:1 --hold shift:1:210 "${clicks[@]}" --hold f5:210:210
    expect scene_ticks -eq 0
    expect selected_stops -eq 300
    duel 1 --hold f9:1:1
    expect selected_stops -eq 300
}

test_building() {
    write_map
    replace map.json '"credits": {"blue": 0' '"credits": {"blue": 250'
    # A tank by its key and a scout by its card. There is not enough left for the heavy.
    duel 600 --hold 2:1:1 --mouse 260,630 --hold click:3:3 --hold 4:5:5
    expect blue_tanks -eq 5
    expect credits -eq 100
    every_hull_has_a_body
}

test_a_pause_stops_a_fight() {
    play 1800 --hold o:1:1 --hold z:1:1 --hold p:1501:1501 --screenshot early.png
    play 2400 --hold o:1:1 --hold z:1:1 --hold p:1501:1501 --screenshot late.png
    expect scene_ticks -eq 750
    expect red_losses -gt 0
    check cmp early.png late.png
    play 2400 --hold o:1:1 --hold p:1501:1501 --hold p:2001:2001
    expect scene_ticks -eq 950
}

test_the_picture_moves_on_between_two_ticks() {
    write_map
    duel 200 "${select_all[@]}" "${to_the_depot[@]}" --screenshot on.png
    local state=$out
    duel 201 "${select_all[@]}" "${to_the_depot[@]}" --screenshot between.png
    check test "$out" = "$state"
    exits 1 cmp on.png between.png
}

test_only_what_changed_is_painted_again() {
    write_map
    duel 60
    local settled
    settled=$(fact blips_moved)
    duel 600
    expect bars_painted -eq 5
    expect blips_moved -eq "$settled"
    duel 600 "${select_all[@]}" "${to_the_depot[@]}"
    expect bars_painted -eq 5
    expect blips_moved -gt 30
    expect blips_moved -lt 150
}

test_a_load_brings_back_the_game_and_its_picture() {
    # Its bars and minimap were kept up to date for a minute, and the loaded ones are made afresh.
    play 3900 --hold o:1:1 --hold z:1:1 --hold p:3601:3601 --screenshot played.png
    play 3900 --hold o:1:1 --hold z:1:1 --hold p:3601:3601 --hold f5:3603:3603 --save mid.save
    play 300 --hold z:1:1 --hold p:1:1 --hold f9:2:2 --save mid.save --screenshot loaded.png
    expect bars_painted -eq 0
    check cmp played.png loaded.png

    play 3601 --hold o:1:1 --hold f5:3601:3601
    local checksum
    checksum=$(fact checksum)
    play 1 --seed 5 --hold f9:1:1
    expect checksum = "$checksum"
    every_hull_has_a_body

    # It goes on in the same way, whatever was played before the load.
    play 1200 --hold f9:1:1
    local state=$out
    expect scene_ticks -eq 2400
    play 1800 --seed 5 --hold f9:601:601
    check test "$out" = "$state"
}

test_a_failed_load_costs_nothing() {
    write_map
    local game=(300 "${select_all[@]}" "${to_the_depot[@]}")
    duel "${game[@]}" --hold f5:20:20 --save good.save
    local state=$out
    fails_to_load() {
        duel "${game[@]}" --hold f9:100:100 --save "$1"
        said "Cannot load: $1: $2"
        check test "$out" = "$state"
    }
    fails_to_load missing.save "No such file or directory"
    head -c 500 good.save >short.save
    fails_to_load short.save "the save is truncated"
    fails_to_load map.json "this is not a recs save"
    cp "$RECS_SOURCE_DIR/tests/links/office.save" foreign.save
    fails_to_load foreign.save "it is the save of another program"
}

test_a_failed_restart_costs_nothing() {
    local game=(300 "${select_all[@]}" "${to_the_depot[@]}")
    write_map
    duel "${game[@]}"
    local state=$out
    # Saving over the map spoils it while the game runs.
    duel "${game[@]}" --save map.json --hold f5:20:20 --hold r:50:50 --hold r:60:60
    said "Cannot start again: map.json: "
    check test "$out" = "$state"
}

# As on a full disk, writing fails part-way.
with_small_files() (
    trap '' XFSZ
    ulimit -f 1
    "$@"
)

test_a_failed_save_costs_nothing() {
    write_map
    duel 100 "${select_all[@]}" "${to_the_depot[@]}" --hold f5:20:20
    local state=$out
    cp tanks.save before.save
    succeeds with_small_files "$SHOWCASE" --headless --ticks 100 --map map.json "${select_all[@]}" \
        "${to_the_depot[@]}" --hold f5:90:90
    said "Cannot save: tanks.save: File too large"
    check test "$out" = "$state"
    check cmp tanks.save before.save
    check test ! -e tanks.save.new
}

# mistake FILE OLD NEW MESSAGE
mistake() {
    rm -rf units
    write_map
    replace "$1" "$2" "$3"
    exits 1 "$SHOWCASE" --headless --map map.json --units units
    said "recs_tanks: $1: $4"
}

test_mistakes_in_a_unit_are_named() {
    mistake units/tank.json '"reload"' '"relaod"' 'entities[2].components.Gun: there is no field "relaod"; did you mean "reload"?'
    mistake units/tank.json '"reload": 1.3' '"reload": -1' 'turret 1: gun 1: Gun.reload is -1; it must be from 0.05 to 60'
    mistake units/tank.json '"speed": 8' '"speed": "NaN"' 'Hull.speed is nan; it must be from 0 to 30'
    mistake units/heavy.json '"reload": 2,' '"reload": 0,' 'turret 2: gun 2: Gun.reload is 0'
    mistake units/tank.json '"sight": 23' '"sight": 23, "sees_over_rock": true' 'Hull.sight is 23, but no Gun.range is over 0; only a gun with a blast'
    mistake units/tank.json '"Gun"' '"Mount": {"angle": 0.3}, "Gun"' 'turret 1: gun 1: a gun points where its turret does'
    mistake units/tank.json '"full": 240' '"points": 240' 'a unit starts whole'
    mistake units/base.json '"Factory": {}' '"Factory": {"queue": ["tank"]}' 'the game fills in a Factory'
    mistake units/tank.json '{"name": "turret"' "$(printf '{}, %.0s' {1..30})"'{"name": "turret"' 'a unit has at most 32 entities'
    mistake units/tank.json '"sight": 23' '"sight": 30' 'Hull.sight is 30, but no Gun.range is over 25'
    mistake units/tank.json '"part": "turret"' '"part": "hull"' 'turret 2: what is mounted on a hull must have a Turret'
    mistake units/tank.json ', "MountedOn": {"part": "hull"}' '' 'every entity but the first needs a MountedOn'
    mistake units/tank.json '"Health": {"full": 240},' '' 'the first entity must have a Hull and Health'
    mistake units/tank.json '"Health"' '"Depot": {}, "Health"' 'a hull cannot have the component Depot'
    mistake units/tank.json '"entities": [' '"entities" [' 'line 3, column 14: syntax error'
    exits 1 "$SHOWCASE" --headless --units nowhere
    said "nowhere: No such file or directory"
    cp "$data/units/tank.json" units
    local copy
    for copy in a b c; do
        cp units/tank.json "units/$copy.json"
    done
    exits 1 "$SHOWCASE" --headless --units units
    said "units: at most 6 types can have an Offer"
}

test_mistakes_in_a_map_are_named() {
    mistake map.json '"heavy"' '"hevy"' 'the Army at (30, 12) is of the unknown type "hevy"; choose from: artillery base heavy scout tank'
    mistake map.json '~~' '~' 'Terrain.rows[1] has 32 tiles, but the first row has 31'
    mistake map.json '~~' '~w' 'Terrain.rows[0] has an unknown tile at place 13'
    mistake map.json '"x": 70' '"x": 50' 'the entity at (50, 8) is not on grass or a road'
    mistake map.json '"x": 70' '"x": 700' 'the entity at (700, 8) is off the map, which is 128 by 40 metres'
    mistake map.json '"x": 120' '"x": 123' 'the gate of the Army at (123, 30) is blocked'
    mistake map.json '"Economy"' '"Losses": {"of": {"red": 5}}, "Economy"' 'the resources of a map are'
    mistake map.json '"count": 3' '"count": 0' 'the count of the Army at (30, 12) is 0'
    mistake map.json '"count": 3' '"count": 5000' 'the map has no room for the Army at (30, 12)'
    mistake map.json '"Team": "Red", ' '' 'the Army at (120, 30) needs a Team'
    mistake map.json '"base"' '"tank"' 'Blue has no base'
    exits 1 "$SHOWCASE" --headless --map nowhere.json
    said "nowhere.json: No such file or directory"
}

test_a_window_with_the_inspector_plays_the_same_game() {
    write_map
    duel 40 "${select_all[@]}" "${to_the_depot[@]}" --screenshot headless.png
    succeeds env SDL_VIDEODRIVER=dummy "$SHOWCASE" --ticks 40 --map map.json "${select_all[@]}" \
        "${to_the_depot[@]}" --hold i:2:2 --screenshot window.png
    said "Box2D"
    check cmp headless.png window.png
}

run_test "$@"
