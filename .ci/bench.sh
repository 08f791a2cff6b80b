#!/usr/bin/env bash
# ./dev bench [ARG...]
# flecs is a peer where CMake finds it, as in CMAKE_PREFIX_PATH=/opt/flecs ./dev bench
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

need_to_build libbenchmark-dev libeigen3-dev
fetch_entt "$builds/entt"
configure bench -DCMAKE_BUILD_TYPE=Release -DRECS_BUILD_BENCHMARKS=ON -DRECS_BUILD_TESTS=OFF \
    -DRECS_BUILD_EXAMPLES=OFF -DCMAKE_PREFIX_PATH="$builds/entt"
# Configuring is silent, but a missing peer changes what the report means.
sed -n 's/^-- \(.*the benchmarks leave it out.*\)/== \1/p' "$builds/bench/configure.log" >&2
exec "$root/tests/bench/run.sh" "$builds/bench" "$@"
