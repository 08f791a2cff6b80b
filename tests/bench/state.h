// The scene that is captured, restored, saved and loaded: 32 bytes for each entity.
#pragma once

#include <cstdint>

#include "recs/scene.h"

namespace state {

struct [[recs::component]] Position {
    float x = 0, y = 0, z = 0;
};
struct [[recs::component]] Velocity {
    float x = 1, y = 2, z = 3;
};
struct [[recs::component]] Health {
    int points = 100;
    float armour = 0.5F;
};

struct [[recs::schema(entity_capacity = 1 << 20)]] Schema {};

inline constexpr recs::index rollback_entities = 100'000;

}  // namespace state

// Eight bytes for each entity, beside which a save's own bytes weigh most.
namespace small_state {

struct [[recs::component]] Cell {
    std::int16_t x = 0, y = 0;
};
struct [[recs::component]] Stats {
    std::uint8_t level = 1, team = 0;
    std::uint16_t points = 100;
};

struct [[recs::schema(entity_capacity = 1 << 20)]] Schema {};

}  // namespace small_state

// Components of 10 and of 100 fields, before and after each gained one.
#define TEN_FIELDS(p) int p##0, p##1, p##2, p##3, p##4, p##5, p##6, p##7, p##8, p##9;
#define HUNDRED_FIELDS                                                                                       \
    TEN_FIELDS(a)                                                                                            \
    TEN_FIELDS(b)                                                                                            \
    TEN_FIELDS(c)                                                                                            \
    TEN_FIELDS(d) TEN_FIELDS(e) TEN_FIELDS(f) TEN_FIELDS(g) TEN_FIELDS(h) TEN_FIELDS(i) TEN_FIELDS(j)

namespace old_state {
struct [[recs::component]] Narrow {
    TEN_FIELDS(a)
};
struct [[recs::component]] Wide {
    HUNDRED_FIELDS
};
struct [[recs::schema(entity_capacity = 20'000)]] Schema {};
}  // namespace old_state

namespace new_state {
struct [[recs::component]] Narrow {
    int added;
    TEN_FIELDS(a)
};
struct [[recs::component]] Wide {
    int added;
    HUNDRED_FIELDS
};
struct [[recs::schema(entity_capacity = 20'000)]] Schema {};
}  // namespace new_state

#undef TEN_FIELDS
#undef HUNDRED_FIELDS
