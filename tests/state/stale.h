// Its header is generated with none of these macros, so each one makes that header stale.
#pragma once

#include "recs/scene.h"

namespace stale {

struct [[recs::schema(entity_capacity = 1)]] Schema {};

struct Vector {
    union {
        float x;
#ifdef RETYPED_ALIAS
        double r;
#else
        float r;
#endif
    };
};

union Value {
    int number;
#ifndef REMOVED_MEMBER
    float real;
#endif
#ifdef LARGER_MEMBER
    int pair[2];
#endif
};

struct [[recs::component]] Holder {
    Vector vector;
    Value value;
};

}  // namespace stale
