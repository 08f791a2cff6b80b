#!/usr/bin/env bash
# ./dev test [CTEST_ARG...]
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

need_to_test
configure_test_tree
build test
run_tests test "$@"
