# shellcheck shell=bash
# shellcheck source=tests/support/script.sh
source "$RECS_SOURCE_DIR/tests/support/script.sh"

# write_game [FILE [FIRST_LINE...]]: it includes nothing, which keeps each run short.
write_game() {
    local file=${1:-game.h}
    mkdir -p "$(dirname "$file")"
    printf '%s\n' '#pragma once' "${@:2}" 'namespace game {' \
        'struct [[recs::component]] Health { float points = 100; };' \
        '[[recs::system]] inline void heal(Health& health) { health.points += 1; }' \
        'struct [[recs::schema(entity_capacity = 100)]] Schema {};' '}' >"$file"
}

# generates STATUS ARGUMENT...
generates() {
    exits "$1" "$RECS_GEN" "${@:2}"
}
