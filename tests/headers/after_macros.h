#pragma once

#include "foreign_macros.h"

// As code for the C++26 RECS includes them.
#include "recs/after.h"
#include "recs/before.h"
#include "recs/component.h"
#include "recs/count.h"
#include "recs/cursor.h"
#include "recs/index.h"
#include "recs/resource.h"
#include "recs/schema.h"
#include "recs/system.h"

namespace game {

struct [[recs::schema(entity_capacity = 10, packed)]] Schema {};

struct [[recs::component]] Place {
    int x = 0;
};
struct [[recs::component, recs::link(tree)]] Parent {
    recs::entity of;
};
struct [[recs::resource]] Furthest {
    int x = 0;
    recs::entity scout;
};

[[recs::system]] inline void walk(Place& place, recs::index, recs::cursor, recs::count) {
    place.x = min(place.x + 5, 8);
}

[[recs::system]] inline void record(recs::entity e, const Place& place, recs::changed<Place>,
                                    Furthest& furthest) {
    furthest = {max(furthest.x, place.x), e};
}

}  // namespace game
