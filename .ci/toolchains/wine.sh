#!/usr/bin/env bash
# Runs a MinGW program with the compiler's DLLs, in a Wine prefix of the build's own.
set -euo pipefail

folder_of() {
    dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name="$1")"
}

WINEPREFIX=$(cd "$(dirname "$0")/../.." && pwd)/build/portability/wine
WINEPATH="$(folder_of libstdc++-6.dll);$(folder_of libwinpthread-1.dll)"
# No offers to download .NET or a browser, no menu entries, and no debugger waiting after a crash.
export WINEPREFIX WINEPATH WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='

mkdir -p "$WINEPREFIX"
if [ ! -f "$WINEPREFIX/ready" ]; then
    flock --close "$WINEPREFIX" wine wineboot >/dev/null 2>&1
    touch "$WINEPREFIX/ready"
fi
exec wine "$@"
