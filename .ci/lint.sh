#!/usr/bin/env bash
# ./dev lint [format] [shell] [tidy]
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"
cd "$root"

# Tracked and new files that match the patterns, each ended by a NUL.
files() {
    local file
    git ls-files -z --cached --others --exclude-standard -- "$@" | while IFS= read -rd '' file; do
        [ ! -f "$file" ] || printf '%s\0' "$file"
    done
}

# .clang-format-ignore lists what is generated, or odd on purpose.
lint_format() {
    need clang-format-19:clang-format-19
    files '*.h' '*.cpp' | xargs -0 clang-format-19 --dry-run --Werror
}

lint_shell() {
    need shellcheck:shellcheck
    files dev .ci/run '*.sh' '*.sh.in' | xargs -0 shellcheck --external-sources
}

lint_tidy() {
    need_to_test
    # From 22 on it skips system headers, which halves its time.
    need clang-22 clang-tidy-22:clang-tidy-22 jq:jq libbenchmark-dev
    fetch_entt "$builds/entt"
    build_generator
    # This tree compiles no source. It gives every source its flags, for Clang, and its generated header.
    configure_with_generator lint -DCMAKE_CXX_COMPILER=clang++-22 -DRECS_BUILD_GENERATOR=ON \
        -DRECS_BUILD_BENCHMARKS=ON -DRECS_BATCHES=OFF -DCMAKE_PREFIX_PATH="$builds/entt"
    generate_headers lint
    local precompiled
    mapfile -t precompiled < <(targets_matching lint '.*\.pch')
    build lint "${precompiled[@]}"
    local database=$builds/lint/once

    # clang-tidy would check a source again for each target that it is in.
    mkdir -p "$database"
    jq --arg builds "$builds/" 'map(select(.file | startswith($builds) | not)) | unique_by(.file)' \
        "$builds/lint/compile_commands.json" >"$database/compile_commands.json"
    jq --join-output '.[] | .file + "\u0000"' "$database/compile_commands.json" |
        xargs -0 -n 1 -P "$jobs" clang-tidy-22 --quiet -p "$database" --extra-arg=-fno-caret-diagnostics
}

[ $# -gt 0 ] || set -- format shell tidy
for part in "$@"; do
    declare -F "lint_$part" >/dev/null || refuse "there is no lint '$part'; choose format, shell or tidy"
done
need git:git
for part in "$@"; do
    say "Lint: $part"
    "lint_$part"
done
