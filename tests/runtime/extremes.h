// The smallest and largest schemas, and a capacity that ends exactly where a region does.
#pragma once

#include "recs/scene.h"

namespace nothing {
struct [[recs::schema(entity_capacity = 3)]] Schema {};
}  // namespace nothing

namespace single {
struct [[recs::component]] Mark {};
[[recs::system]] inline const Mark& fill(Mark& mark, Mark&&) {
    return mark;
}
struct [[recs::schema(entity_capacity = 1)]] Schema {};
}  // namespace single

namespace exact {
struct [[recs::component]] Mark {};
[[recs::system]] inline const Mark& fill(Mark& mark, Mark&&) {
    return mark;
}
struct [[recs::schema(entity_capacity = 262'144)]] Schema {};
}  // namespace exact

namespace largest {
struct [[recs::component]] Counter {
    int value = 5;
};
[[recs::system]] inline void advance(Counter& counter) {
    ++counter.value;
}
struct [[recs::schema(entity_capacity = 1 << 30)]] Schema {};
}  // namespace largest
