#!/usr/bin/env bash
# The source keeps to its layers, and the check sees each way of breaking them.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

check_layers() {
    cmake -DROOT="$1" -P "$RECS_SOURCE_DIR/tests/layers/check_layers.cmake"
}

# refused FILE INCLUDED MESSAGE: in a copy of the source, where FILE also includes INCLUDED.
refused() {
    rm -rf include src
    cp -R "$RECS_SOURCE_DIR/include" "$RECS_SOURCE_DIR/src" .
    mkdir -p "$(dirname "$1")"
    echo "#include $2" >>"$1"
    exits nonzero check_layers "$PWD"
    said "$1 $3"
}

test_are_kept() {
    succeeds check_layers "$RECS_SOURCE_DIR"
}

test_broken_in_the_runtime_are_found() {
    local detail=include/recs/detail
    refused $detail/storage/slots.h '"recs/detail/scene/core.h"' 'may not include recs/detail/scene/core.h'
    refused $detail/scene/parts/slots.h '<recs/detail/tick/lane.h>' 'may not include recs/detail/tick/lane.h'
    refused $detail/storage/slots.h '"recs/view.h"' 'may not include recs/view.h'
    refused $detail/base/bits.h '"../tick/lane.h"' 'must give the whole path'
    refused $detail/stray.h '"recs/entity.h"' 'is in no known layer'
    refused $detail/stray/stray.h '"recs/entity.h"' 'is in no known layer'
}

test_broken_in_the_generator_are_found() {
    refused src/frontend/frontend.cpp '"check/check.h"' 'may not include check/check.h'
    refused src/check/check.cpp '<clang-c/Index.h>' 'may not include clang-c/Index.h'
    refused src/model/schema.h '"model/../emit/text.h"' 'may not include model/../emit/text.h'
    refused src/stray/stray.h '"model/schema.h"' 'is in no known layer'
}

run_test "$@"
