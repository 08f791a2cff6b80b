#!/usr/bin/env bash
# Right and wrong ways to call recs-gen, and the exit status of each.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

test_help_and_version() {
    generates 0 --help
    local option
    for option in '-o FILE' '-p DIR' '-I DIR' '-D NAME' -std= '--depfile FILE' --check --explain '--emit KIND' --werror Example:; do
        said "$option"
    done
    generates 0 --version
    check grep -qE '^recs-gen [0-9]+\.[0-9]+\.[0-9]+$' <<<"$out"
    said libclang
}

# refused MESSAGE ARGUMENT...
refused() {
    generates 2 "${@:2}"
    said "$1"
    check [ -z "$out" ]
}

test_wrong_calls() {
    write_game
    refused 'no header to read'
    refused "unknown option '--chekc'" game.h --chekc
    refused "go after '--'" game.h -fno-rtti
    refused '-o' game.h -o
    refused '-o' game.h -o a.h -o b.h
    refused 'an argument is empty' game.h -o ''
    refused '--check needs -o' game.h --check
    refused '--depfile needs -o' game.h --depfile game.d
    refused 'recs needs c++20' game.h -std=c++17
    refused 'recs needs c++20' game.h -std=c++99
    refused "'-isystem' needs a value" game.h -- -isystem
    refused "headers go before '--'" game.h -- more.h
    refused CMAKE_EXPORT_COMPILE_COMMANDS game.h -p nowhere
    refused "cannot read 'nowhere'" game.h --arguments nowhere
    check [ "$(ls -A)" = game.h ]
}

test_bad_input() {
    generates 1 absent.h
    said absent.h
    mkdir folder.h
    generates 1 folder.h
    said folder.h
    write_game game.h '#include "absent.h"'
    generates 1 game.h
    said 'game.h:2:10: error:'
    check [ -z "$out" ]
}

test_werror() {
    cat >game.h <<'END'
namespace game {
enum class Group { Early, Late };
struct [[recs::component]] Health { float points; };
[[recs::system(Group::Late)]] void late(Health&);
[[recs::system(Group::Early), recs::after(late)]] void early(Health&);
struct [[recs::schema(entity_capacity = 1, group_enum = Group)]] Schema {};
}
END
    generates 1 game.h -o game.recs.h --werror
    said error:
    check [ ! -e game.recs.h ]
    generates 0 game.h -o game.recs.h
    said warning:
    check [ -s game.recs.h ]
}

test_argument_files() {
    write_game 'my game.h' '#if A + B + C != 6' '#error flags were lost' '#endif'
    printf '%s\r\n' -o 'my game.recs.h' '' -- '-DA=0 + 1' 'SHELL:-Wall "-DB=1 + 1"' >arguments
    generates 0 --arguments arguments 'my game.h' -- -DC=3
    holds 'my game.recs.h' heal
}

run_test "$@"
