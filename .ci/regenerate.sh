#!/usr/bin/env bash
# ./dev regenerate
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

[ $# -eq 0 ] || refuse "regenerate takes no arguments"
need_to_test
build_generator

say "Rewriting the checked-in headers"
mapfile -t updates < <(targets_matching test '[^\/]*_recs_update')
build test recs-gen "${updates[@]}"

say "Rewriting the expected outputs"
build test generator_tests
RECS_UPDATE_EXPECTED=1 run_tests test -R '^(generator_tests|accepted_.*_output)$'

say "Review what changed:"
git -C "$root" status --short
