// The scene of version1_unions.save and version2.save.
#pragma once

#include "unions.recs.h"

inline constexpr recs::entity union_holder = recs::detail::make_entity(0, 5);

inline recs::scene<overlaid::Schema> scene_with_unions() {
    using namespace overlaid;
    recs::scene<Schema> scene;
    for (int i = 0; i < 5; ++i) {
        scene.destroy(scene.create());
    }
    scene.create();
    scene.set<Loot, Packed, Ground, Place, Held>(union_holder);
    scene.get<Loot>(union_holder).is_gold = true;
    scene.get<Loot>(union_holder).gold = 1;
    Packed& packed = scene.get<Packed>(union_holder);
    packed.halves = {-2, 3};
    packed.numbers[0].real = 1.5f;
    packed.numbers[1].bits = 77;
    packed.target = union_holder;
    // Field by field, because a temporary's padding would land in the other members.
    scene.get<Ground>(union_holder).cell.small.kind = 9;
    scene.get<Ground>(union_holder).cell.small.id = 123'456;
    scene.get<Place>(union_holder).at.x = 2.5f;
    scene.get<Held>(union_holder).item = Item::Axe;
    for (recs::index i = 64; i < 130; ++i) {
        scene.set(i, Held{Item::Axe});
    }
    scene.get<Table>().numbers = {{0.25f}, {8}};
    return scene;
}
