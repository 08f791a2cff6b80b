#!/usr/bin/env bash
# ./dev sanitize [CTEST_ARG...]
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

need_to_test
need clang-19 libclang-rt-19-dev
build_generator
configure_with_generator clang -DCMAKE_CXX_COMPILER=clang++-19
build clang runtime_tests
run_tests clang -L '^runtime$' "$@"
