// A hierarchy with a hook on every member, beside components with none.
#pragma once

#include <array>

#include "recs/scene.h"

namespace calls {

struct [[recs::component]] Plain {
    int value = 1;
};
struct [[recs::component(transient)]] Brief {
    int value = 0;
};
struct [[recs::component]] Root {
    int value = 2;
    struct [[recs::component]] Left {
        int value = 3;
        struct [[recs::component(transient)]] Leaf {
            int value = 4;
        };
    };
    struct [[recs::component]] Right {
        int value = 0;
    };
};

inline constexpr recs::index capacity = 131;

// For each slot and hooked component: on_set calls minus on_reset calls.
using balance_sheet = std::array<std::array<int, 4>, capacity>;

struct [[recs::resource]] Books {
    balance_sheet* balances;
};

[[recs::on_set]] inline void root_set(Root&, recs::index i, const Books& books) {
    ++(*books.balances)[i][0];
}
[[recs::on_reset]] inline void root_reset(Root&, recs::index i, const Books& books) {
    --(*books.balances)[i][0];
}
[[recs::on_set]] inline void left_set(Root::Left&, recs::index i, const Books& books) {
    ++(*books.balances)[i][1];
}
[[recs::on_reset]] inline void left_reset(Root::Left&, recs::index i, const Books& books) {
    --(*books.balances)[i][1];
}
[[recs::on_set]] inline void leaf_set(Root::Left::Leaf&, recs::index i, const Books& books) {
    ++(*books.balances)[i][2];
}
[[recs::on_reset]] inline void leaf_reset(Root::Left::Leaf&, recs::index i, const Books& books) {
    --(*books.balances)[i][2];
}
[[recs::on_set]] inline void right_set(Root::Right&, recs::index i, const Books& books) {
    ++(*books.balances)[i][3];
}
[[recs::on_reset]] inline void right_reset(Root::Right&, recs::index i, const Books& books) {
    --(*books.balances)[i][3];
}

// Fills and empties slots by whole words, behind the back of the entity tables.
[[recs::system]] inline Plain* flicker(Plain& plain, Root&&, const Brief& brief) {
    return brief.value % 2 == 0 ? &plain : nullptr;
}

struct [[recs::schema(entity_capacity = capacity, packed = SCHEMA_IS_PACKED)]] Schema {};

}  // namespace calls
