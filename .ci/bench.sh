#!/usr/bin/env bash
# ./dev bench [ARG...]
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

need_to_build libbenchmark-dev
fetch_entt "$builds/entt"
configure bench -DCMAKE_BUILD_TYPE=Release -DRECS_BUILD_BENCHMARKS=ON -DRECS_BUILD_TESTS=OFF \
    -DRECS_BUILD_EXAMPLES=OFF -DCMAKE_PREFIX_PATH="$builds/entt"
exec "$root/tests/bench/run.sh" "$builds/bench" "$@"
