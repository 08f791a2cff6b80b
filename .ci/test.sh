#!/usr/bin/env bash
# ./dev test [--all] [CTEST_ARG...]
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# With the slow tests, a first run takes over ten minutes on two cores.
slow=OFF
if [ "${1:-}" = --all ]; then
    slow=ON
    fetch_entt "$builds/entt"
    shift
fi

need_to_test
configure_for_tests "${test_tree_arguments[@]}" -DRECS_SLOW_TESTS=$slow
build test
run_tests test "$@"
