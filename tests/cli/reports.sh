#!/usr/bin/env bash
# --explain and --emit, as a user calls them. tests/generator/reports_test.cpp checks what they say.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

test_explain_prints_and_still_writes_the_header() {
    write_game game.h
    generates 0 game.h --explain
    said 'stage 0 game::heal (game.h:4)'
    said '4 B + 2 bits 425 B game::Health'
    did_not_say '#pragma'
    generates 0 game.h --explain -o game.recs.h
    said 'Ambiguous pairs: none'
    generates 0 game.h --check -o game.recs.h
}

test_emit_chooses_the_output() {
    write_game game.h
    generates 0 game.h --emit json -o game.json
    holds game.json '"saved_name": "Health"'
    holds game.json '"name": "points"'
    generates 0 game.h --emit json -o game.json --check
    generates 1 game.h --emit header -o game.json --check
    generates 2 game.h --emit xml
    said "--emit takes header, json or dot, not 'xml'"
    generates 2 game.h --emit dot --explain
    said '--emit needs -o FILE'
}

test_large_json_is_written_whole_or_not_at_all() {
    write_game game.h
    printf 'namespace game { [[recs::system]] void system%d(Health&); }\n' {1..100} >>game.h
    generates 0 game.h --emit json -o game.json
    check [ "$(grep -c '"second"' game.json)" = 5050 ]
    cp game.json before
    sed 's/$/\r/' before >crlf.json
    generates 0 game.h --emit json -o crlf.json --check
    head -c -2 before >short.json
    generates 1 game.h --emit json -o short.json --check
    cat before before >long.json
    generates 1 game.h --emit json -o long.json --check

    # No file may grow past 200 KB, so the write fails part of the way through.
    replace game.h system100 renamed
    exits 1 bash -c "trap '' XFSZ; ulimit -f 200; \"\$RECS_GEN\" game.h --emit json -o game.json"
    said "cannot write 'game.json': File too large"
    check cmp game.json before
    check [ -z "$(find . -name '*.tmp')" ]
}

test_json_gives_the_access_of_each_view_term() {
    cat >game.h <<'END'
#include "recs/scene.h"
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { float points; };
struct [[recs::component]] Armour { float points; };
struct [[recs::component]] Enemy {};
struct [[recs::component]] Boss {};
struct [[recs::component]] Dead {};
[[recs::system, recs::once]] void hit(recs::view<Health, const Armour, recs::with<Enemy>, recs::without<Dead>>);
[[recs::on_set]] void mourn(Dead&, recs::view<recs::with<Boss>>);
END
    generates 0 game.h --emit json
    said '"type": "Health", "access": "write"'
    said '"type": "Armour", "access": "read"'
    said '"type": "Enemy", "access": "require"'
    said '"type": "Dead", "access": "reject"'
    said '"type": "Boss", "access": "require"'
}

test_reports_show_links() {
    local header=$RECS_SOURCE_DIR/tests/generator/accepted/links.h
    generates 0 "$header" --explain
    said 'game::Parent, a tree; when its target is destroyed, so is its holder game::place visits parents first'
    said 'game::HeldBy; when its target is destroyed, it is reset'
    said "after game::pull: it reads 'game::Item', which 'game::pull' writes, and a view joins them"
    said '1. game::place can be spread over threads'
    said "'game::pull' writes 'game::Item' through a view"
    said "'game::rest' can displace the link 'game::State::Chasing'"
    said '28 B + 1 bit 1.8 KiB the lists of game::Parent'
    generates 0 "$header" --emit json -o links.json
    holds links.json '"target": "owner"'
    holds links.json '"order": "children_first"'
    holds links.json '"link": "game::HeldBy"'
}

test_graphviz_draws_sixty_systems() {
    command -v dot >/dev/null || skip "Graphviz is not installed"
    generates 0 "$RECS_SOURCE_DIR/examples/large_schedule/colony.h" --werror --emit dot -o colony.dot
    succeeds dot -Tplain colony.dot
    check [ -z "$err" ]
    check [ "$(grep -c '^node system' <<<"$out")" = 60 ]
    # In inches.
    check [ "$(sed -n '1s/^graph [^ ]* \([0-9]*\).*/\1/p' <<<"$out")" -lt 14 ]
}

run_test "$@"
