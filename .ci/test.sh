#!/usr/bin/env bash
# ./dev test [--all] [CTEST_ARG...]
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# The tests of random schemas and types are the slowest to compile.
random=OFF
if [ "${1:-}" = --all ]; then
    random=ON
    shift
fi

need_to_test
configure_for_tests "${test_tree_arguments[@]}" -DRECS_RANDOM_TESTS=$random
build test
run_tests test "$@"
