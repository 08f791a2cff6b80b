#!/usr/bin/env bash
# shellcheck source=tests/support/script.sh
source "$RECS_SOURCE_DIR/tests/support/script.sh"

# Whichever comes first must do the guarding, so each is preprocessed alone.
test_each_sets_macros_aside_and_restores_them() {
    local words=() header
    mapfile -t words < <(sed -n 's/^#undef //p' "$RECS_SOURCE_DIR/include/recs/detail/base/macros_begin.h")
    check [ ${#words[@]} -gt 0 ]
    for header in "$RECS_SOURCE_DIR"/include/recs/{*,detail/generated_{comparison,handles}}.h; do
        [[ $header != */imgui.h || $INCLUDES == *imgui* ]] || continue
        {
            sed -nE '/^#include <(imgui|nlohmann)/p' "$header"
            printf '#define %s FOREIGN\n' "${words[@]}"
            printf '%s\n' "#include \"$header\"" "${words[*]}"
        } >source.cpp
        CPATH=$INCLUDES succeeds "$CXX" -std=c++20 -E -P source.cpp -o source.ii
        [ "$(grep FOREIGN source.ii)" = "${words[*]/*/FOREIGN}" ] || fail "$header meets or loses a macro"
    done
}

run_test "$@"
