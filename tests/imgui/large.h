// Types that are larger than any stack frame in large_test.cpp may be.
#pragma once

#include "recs/scene.h"

namespace large {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
struct [[recs::component]] Field {
    int furrows[200][200];
};
struct [[recs::resource]] County {
    Field fields[2];
};
}  // namespace large
