#!/usr/bin/env bash
# The generator's tables are checked by the compiler. Each test compiles a copy of the real header, first
# as it is and then with a mistake.
# shellcheck source=tests/support/script.sh
source "$RECS_SOURCE_DIR/tests/support/script.sh"

# compiles STATUS
compiles() {
    exits "$1" "$CXX" -std=c++20 -fsyntax-only -I"$RECS_SOURCE_DIR/src" user.cpp
}

# copy_header PATH_IN_SRC: as table.h, which user.cpp includes.
copy_header() {
    cp "$RECS_SOURCE_DIR/src/$1" table.h
    echo '#include "table.h"' >user.cpp
}

lacks_a_row() {
    compiles nonzero
    said 'each parameter_kind needs one row in parameter_rules'
}

test_parameter_kind_added_without_a_row() {
    copy_header model/parameter_kinds.h
    compiles 0
    replace table.h '    number_of_kinds,' '    forgotten, number_of_kinds,'
    lacks_a_row
}

test_parameter_row_removed() {
    local kind
    for kind in cursor commands; do
        copy_header model/parameter_kinds.h
        compiles 0
        sed "/{.kind = parameter_kind::$kind,/,/},\$/d" "$RECS_SOURCE_DIR/src/model/parameter_kinds.h" >table.h
        lacks_a_row
    done
}

test_parameter_row_of_another_kind() {
    copy_header model/parameter_kinds.h
    compiles 0
    replace table.h '.kind = parameter_kind::count,' '.kind = parameter_kind::cursor,'
    lacks_a_row
}

test_misspelt_error_name() {
    copy_header diagnostics/names.h
    echo 'void report(recs::gen::diagnostics::listed_name); void f() { report("schedule-cycle"); }' >>user.cpp
    compiles 0
    replace user.cpp schedule-cycle schedule-cylce
    compiles nonzero
    said name_is_not_in_all_names
}

run_test "$@"
