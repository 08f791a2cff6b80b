// Trees of transforms, as 16 bytes and as 4×4 matrices.
#pragma once

#include "twin.h"

namespace BENCH_TWIN trees {

struct [[BENCH_SCHEMA(entity_capacity = 1 << 22, pure)]] Schema {};

struct [[recs::component, recs::link(tree, cascade)]] Parent {
    recs::entity of;
};

struct [[recs::component]] Local {
    float x = 0, y = 0, cosine = 1, sine = 0;
};

struct [[recs::component]] World {
    float x = 0, y = 0, cosine = 1, sine = 0;
};

struct [[recs::component]] LocalMatrix {
    float cells[4][4] = {};
};

struct [[recs::component]] WorldMatrix {
    float cells[4][4] = {};
};

inline void compose(World& world, const Local& local, const World* parent) {
    const World base = parent != nullptr ? *parent : World{};
    world = {base.x + base.cosine * local.x - base.sine * local.y,
             base.y + base.sine * local.x + base.cosine * local.y,
             base.cosine * local.cosine - base.sine * local.sine,
             base.sine * local.cosine + base.cosine * local.sine};
}

[[recs::system, recs::parents_first(Parent)]] inline void place(World& world, const Local& local,
                                                                recs::target<Parent, const World> parent) {
    compose(world, local, parent);
}

[[recs::system, recs::parents_first(Parent)]] inline void
multiply(WorldMatrix& world, const LocalMatrix& local, recs::target<Parent, const WorldMatrix> parent) {
    static constexpr WorldMatrix identity{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    const WorldMatrix& base = parent ? *parent : identity;
    WorldMatrix product;
    for (int row = 0; row < 4; ++row) {
        for (int k = 0; k < 4; ++k) {
            for (int column = 0; column < 4; ++column) {
                product.cells[row][column] += base.cells[row][k] * local.cells[k][column];
            }
        }
    }
    world = product;
}

inline double weight(const World& world) {
    return static_cast<double>(world.x + 2 * world.y);
}

}  // namespace BENCH_TWIN trees
