// Types that cannot be saved, and do not say so.
#pragma once

#include <map>

#include "recs/scene.h"

namespace mapped {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
struct [[recs::resource]] Index {
    std::map<int, int> entries;
};
}  // namespace mapped

namespace secret {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
class Key {
    [[maybe_unused]] int bits_ = 0;
};
struct [[recs::component]] Lock {
    Key key;
};
}  // namespace secret
