// Two ships steer and shoot. The state after a tick depends only on the state before it and the inputs.
#pragma once

#include "recs/scene.h"

namespace duel {

enum class Phase { Simulate, Draw };
struct [[recs::schema(entity_capacity = 20'000, group_enum = Phase, pure = true)]] Schema {};

struct Input {
    int steer = 0;
    bool fire = false;
    bool operator==(const Input&) const = default;
};

struct [[recs::resource]] Inputs {
    Input of_player[2];
};
struct [[recs::resource(saved = false)]] Screen {
    int frames = 0;
};

struct [[recs::component]] Position {
    int x = 0, y = 0;
};
struct [[recs::component]] Ship {
    int player = 0;
};
struct [[recs::component]] Bullet {
    int ticks_left = 20;
};
struct [[recs::component]] Dust {
    int drift = 0;
};

[[recs::system]] inline void blow(Dust& dust, recs::index i, const Inputs& inputs) {
    dust.drift += inputs.of_player[i % 2].steer;
}

[[recs::system]] inline void steer(Position& position, const Ship& ship, const Inputs& inputs,
                                   recs::commands<Position, Bullet>& commands) {
    const Input input = inputs.of_player[ship.player];
    position.x += input.steer;
    if (input.fire) {
        commands.create(position, Bullet{});
    }
}

[[recs::system]] inline void fly(recs::entity self, Position& position, Bullet& bullet,
                                 recs::commands<Bullet>& commands) {
    position.y += 3;
    if (--bullet.ticks_left == 0) {
        commands.destroy(self);
    }
}

[[recs::system(Phase::Draw), recs::once]] inline void draw(Screen& screen) {
    ++screen.frames;
}

}  // namespace duel
