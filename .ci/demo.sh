#!/usr/bin/env bash
# ./dev demo [NAME [ARG...]]
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

case "${1:-}" in
"" | -*)
    target=recs_demo
    need_to_build
    ;;
balls | led | game | wild | tanks)
    target=recs_$1
    shift
    need_to_show
    ;;
*)
    refuse "there is no demo '$1'; choose balls, led, game, wild or tanks, or none for the one without a window"
    ;;
esac

say "Building $target"
configure demo -DCMAKE_BUILD_TYPE=Release -DRECS_BUILD_TESTS=OFF -DRECS_WERROR=OFF
program=$(targets_matching demo "examples\/.*\/$target")
[ -n "$program" ] || refuse "no example builds $target; $builds/demo/configure.log may say why"
build demo "$target"
exec "$builds/demo/$program" "$@"
