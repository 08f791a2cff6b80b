#!/usr/bin/env bash
# Prints the flag with which the cmake on the path treats warnings for a project's authors as errors.
# CMake 4.4 deprecates the old spelling, and earlier ones ignore the new one in silence.
set -euo pipefail

if [[ $(cmake --help) == *-Werror=dev* ]]; then
    echo -Werror=dev
else
    echo -Werror=author
fi
