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
    # One unreachable source fails the update, while the packages may well come from another.
    (apt_get update) 2>/dev/null || true
    apt_get install -y --no-remove --no-install-recommends "${missing[@]}" >/dev/null
}

# What building recs-gen takes, and then the given packages.
need_to_build() {
    local libclang=(libclang-dev)
    if is_installed 'libclang-1[4-9]-dev' 'libclang-2[0-2]-dev'; then
        libclang=()
    fi
    need "g++:${CXX:-c++}" cmake:cmake ninja-build:ninja ${libclang[@]+"${libclang[@]}"} libfmt-dev libcli11-dev \
        nlohmann-json3-dev "$@"
}

need_to_show() {
    need_to_build libsdl2-dev libstb-dev libimgui-dev pkg-config:pkg-config "$@"
}

need_to_test() {
    need_to_show catch2 libglm-dev libeigen3-dev libbox2d-dev libtbb-dev make:make file:file dpkg-dev
}

# Puts EnTT in the prefix $1 if it can. The benchmarks run without it.
fetch_entt() {
    if [ -d "$1/include/entt" ]; then
        return
    elif ! command -v micromamba >/dev/null; then
        say "EnTT is left out, unless CMake finds one: there is no micromamba to install it from conda-forge."
        return
    fi
    say "Installing conda-forge's entt in $1"
    # Headers only: its dependencies would put another C++ library ahead of the compiler's own.
    micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge --no-deps entt >/dev/null ||
        say "EnTT is left out: micromamba could not install it."
}
