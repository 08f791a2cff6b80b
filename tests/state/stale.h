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

struct [[recs::resource]] Total {
    int sum;
};

struct [[recs::event]] Hit {
#ifdef LARGER_EVENT
    int damage;
#endif
};

void add(Total&, const Total&);
#ifdef RETYPED_CONDITION
bool wanted();
#else
bool wanted(const Total&);
#endif

#ifdef RETYPED_REDUCER
[[recs::system, recs::run_if(wanted)]] void weigh(Holder&, recs::reduce<Total, add>&);
#else
[[recs::system, recs::run_if(wanted)]] void weigh(const Holder&, recs::reduce<Total, add>&);
#endif

}  // namespace stale
