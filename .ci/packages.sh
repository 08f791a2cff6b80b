# shellcheck shell=bash
# Installs what is missing on Debian and Ubuntu, and names it elsewhere.

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Takes patterns too.
is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}\n' "$@" 2>/dev/null) == *[ih]i* ]]
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 "$@")
    if [ "$(id -u)" -eq 0 ]; then
        "${command[@]}"
    elif command -v sudo >/dev/null; then
        sudo "${command[@]}"
    else
        refuse "there is no sudo; as root, run: apt-get $*"
    fi
}

update_package_lists() {
    # One unreachable source fails the update, while the packages may well come from another.
    (apt_get update) 2>/dev/null || true
}

# need PACKAGE[:PROGRAM]...: a PROGRAM on the path stands in for its package.
need() {
    local wanted missing=()
    for wanted in "$@"; do
        if [[ $wanted == *:* ]] && command -v "${wanted#*:}" >/dev/null; then
            continue
        fi
        is_installed "${wanted%:*}" || missing+=("${wanted%:*}")
    done
    if [ ${#missing[@]} -eq 0 ]; then
        return
    elif ! has_apt; then
        say "This needs what Debian calls: ${missing[*]}"
        say "Install any that you lack with your own package manager."
        return
    fi

    say "Installing ${missing[*]}"
    update_package_lists
    apt_get install -y --no-remove --no-install-recommends "${missing[@]}" >/dev/null
}

# The newest that recs supports and the system offers. An older one rejects some valid C++20.
libclang_package() {
    local newest=
    if has_apt; then
        is_installed 'libclang-1[4-9]-dev' 'libclang-2[0-2]-dev' || update_package_lists >&2
        newest=$(apt-cache pkgnames libclang- | sed -nE '/^libclang-(1[4-9]|2[0-2])-dev$/p' | sort | tail -n 1)
    fi
    echo "${newest:-libclang-dev}"
}

# What building recs-gen takes, and then the given packages.
need_to_build() {
    need "g++:${CXX:-c++}" cmake:cmake ninja-build:ninja "$(libclang_package)" libfmt-dev libcli11-dev \
        nlohmann-json3-dev "$@"
}

need_to_show() {
    need_to_build libsdl2-dev libstb-dev libimgui-dev libbox2d-dev pkg-config:pkg-config "$@"
}

need_to_test() {
    need_to_show catch2 libglm-dev libeigen3-dev libtbb-dev libx11-dev make:make file:file \
        dpkg-dev gdb:gdb
}

# conda_install PREFIX ARGUMENT...
conda_install() {
    say "Installing from conda-forge in $1: ${*:2}"
    micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}" >/dev/null
}

# need_conda PREFIX PACKAGE...: for programs that are older or newer than the system's.
need_conda() {
    [ ! -f "$1/conda-meta/complete" ] || return 0
    command -v micromamba >/dev/null || refuse "this needs micromamba, to install from conda-forge: ${*:2}"
    conda_install "$@"
    touch "$1/conda-meta/complete"
}

# Puts EnTT in the prefix $1 if it can. The benchmarks run without it.
fetch_entt() {
    if [ -d "$1/include/entt" ]; then
        return
    elif ! command -v micromamba >/dev/null; then
        say "EnTT is left out, unless CMake finds one: there is no micromamba to install it from conda-forge."
        return
    fi
    # Headers only: its dependencies would put another C++ library ahead of the compiler's own.
    conda_install "$1" --no-deps entt=3.16 || say "EnTT is left out: micromamba could not install it."
}
