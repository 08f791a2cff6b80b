#pragma once
// A BOM, CRLF, caf� in Latin-1 and 日本 in UTF-8.
#include "recs/scene.h"
#define MARK \
    [[recs::component( \
        transient)]]
struct [[recs::schema(
    entity_capacity = 5)]] Schema {};
struct MARK Santé { int état; };
[[recs::system]] inline void guérir(Santé&) {}