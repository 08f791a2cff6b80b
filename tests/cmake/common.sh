# shellcheck shell=bash
# shellcheck source=tests/support/script.sh
source "$RECS_SOURCE_DIR/tests/support/script.sh"

# Every project, build tree and prefix has a space and an accent in its path.
project='mon projet é'
tree='mon build é'
prefix='mon préfixe 2'

copy_project() {
    cp -R "$RECS_SOURCE_DIR/$1" "$project"
}

# Moved afterwards, as nothing may remember where it was put.
install_recs() {
    succeeds cmake --install "$RECS_BINARY_DIR" --prefix "$PWD/first prefix"
    mv 'first prefix' "$prefix"
    export CMAKE_PREFIX_PATH=$PWD/$prefix
}

# configures STATUS GENERATOR [CMAKE_ARG...]
configures() {
    exits "$1" cmake -S "$project" -B "$tree" -G "$2" "$("$RECS_SOURCE_DIR/tests/cmake/werror_flag.sh")" "${@:3}"
}

# builds STATUS [CMAKE_BUILD_ARG...]
builds() {
    exits "$1" cmake --build "$tree" "${@:2}"
}

builds_nothing() {
    builds 0 "$@"
    did_not_say Generating
    did_not_say Checking
    did_not_say Building
}

# prints PROGRAM TEXT
prints() {
    succeeds "$tree/$1"
    [ "$out" = "$2" ] || fail "$1 did not print: $2"
}
