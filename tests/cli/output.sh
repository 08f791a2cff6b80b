#!/usr/bin/env bash
# What recs-gen writes, and what it must never write.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

test_writes_only_a_difference() {
    write_game
    generates 0 game.h -o game.recs.h
    generates 0 game.h
    check [ "$out" = "$(<game.recs.h)" ]

    chmod 640 game.recs.h
    touch -t 200001010000 game.recs.h
    ln game.recs.h earlier
    replace game.h '{ health.points += 1; }' $'{\n    // Faster.\n    health.points += 2;\n}'
    generates 0 game.h -o game.recs.h
    check [ game.recs.h -ot game.h ]

    # A reader that has the old file open keeps all of it.
    replace game.h heal mend
    generates 0 game.h -o game.recs.h
    holds game.recs.h mend
    holds earlier heal
    check [ -n "$(find game.recs.h -perm 640)" ]
    check [ -z "$(find . -name '*.tmp')" ]
}

test_failed_run_keeps_the_output() {
    write_game
    generates 0 game.h -o game.recs.h
    cp game.recs.h before
    replace game.h recs::system recs::sytsem
    generates 1 game.h -o game.recs.h
    check cmp game.recs.h before
}

test_check() {
    write_game
    generates 1 game.h -o game.recs.h --check --depfile game.d
    said 'does not exist'
    check [ "$(ls -A)" = game.h ]
    generates 0 game.h -o game.recs.h
    generates 0 game.h -o game.recs.h --check
    replace game.h '= 100)' '= 200)'
    cp game.recs.h before
    generates 1 game.h -o game.recs.h --check
    said 'out of date'
    check cmp game.recs.h before
}

test_earlier_output_is_ignored() {
    write_game
    echo '#include "game.recs.h"' >>game.h
    generates 0 game.h -o game.recs.h --depfile game.d
    check [ "$(grep -c game.recs.h game.d)" = 1 ]
    cp game.recs.h first
    printf '%s\n' '<<<<<<< ours' '[[recs::system]] {' '=======' '>>>>>>> theirs' >game.recs.h
    generates 0 game.h -o game.recs.h
    check cmp game.recs.h first
}

test_refuses_to_overwrite_inputs() {
    write_game game.h '#include "units.h"'
    echo 'using seconds = float;' >units.h
    write_game other.h
    ln -s game.h link.h
    ln game.h hard.recs.h
    cat ./*.h >before
    local file
    for file in game.h ./absent/../game.h link.h hard.recs.h units.h other.h; do
        generates 2 game.h -o "$file"
        said 'refusing to overwrite'
        generates 2 game.h -o out.h --depfile "$file"
        said 'refusing to overwrite'
    done
    generates 2 game.h -o out.h --depfile out.h
    check cmp before <(cat ./*.h)
}

test_unwritable_output() {
    write_game
    mkdir folder
    generates 1 game.h -o folder
    said "cannot write 'folder'"
    generates 1 game.h -o game.h/game.recs.h
    said 'cannot write'
}

test_full_standard_output() {
    [ -c /dev/full ] || skip "there is no /dev/full"
    write_game
    exits 1 bash -c "\"\$RECS_GEN\" game.h >/dev/full"
    said 'No space left'
}

test_bytes_do_not_depend_on_the_place() {
    write_game one/src/game.h
    write_game 'deep/été 2/src/game.h' '' '// Other line numbers.'
    (cd one && generates 0 src/game.h -o out/game.recs.h)
    generates 0 "$PWD/deep/été 2/src/game.h" -o 'deep/été 2/out/game.recs.h' -I "$PWD" -DUNUSED
    check cmp one/out/game.recs.h 'deep/été 2/out/game.recs.h'
    holds one/out/game.recs.h '#include "../src/game.h"'
}

test_bytes_do_not_depend_on_bodies() {
    local header=$RECS_SOURCE_DIR/tests/generator/accepted/template_members.h
    generates 0 "$header" -o game.recs.h
    generates 0 "$header" -o game.recs.h --check -DWITH_BODIES
}

test_symbolic_links() {
    write_game vendor/game.h
    mkdir -p project/out far/away
    ln -s ../vendor project/src
    generates 0 project/src/game.h -o project/out/game.recs.h
    holds project/out/game.recs.h '#include "../src/game.h"'

    # Here ".." leads to far/, and not back to project/.
    ln -s ../far/away project/build
    generates 0 project/src/game.h -o project/build/game.recs.h
    holds far/away/game.recs.h '#include "../../vendor/game.h"'

    ln -s stored.h project/out/link.recs.h
    ln -s "$RECS_GEN" tool
    succeeds ./tool project/src/game.h -o project/out/link.recs.h
    check [ -L project/out/link.recs.h ]
    holds project/out/stored.h heal
}

test_depfile_drives_make() {
    # shellcheck disable=SC2016
    local odd='a b#c$d/é.h'
    write_game game.h "#include \"$odd\""
    mkdir "${odd%/*}"
    touch "$odd"
    # shellcheck disable=SC2016
    printf '%s\n' 'game.recs.h: ; "$$RECS_GEN" game.h -o $@ --depfile game.d && touch $@' '-include game.d' >Makefile
    succeeds make
    succeeds make --question
    touch "$odd"
    exits 1 make --question

    rm "$odd"
    write_game
    succeeds make
    lacks game.d é.h
}

run_test "$@"
