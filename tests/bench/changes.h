// One writer and one reader, of a component that is watched and of one that is not.
#pragma once

#include "recs/scene.h"

namespace changes {

struct [[recs::component]] Watched {
    float x = 0, y = 0;
};
struct [[recs::component]] Unwatched {
    float x = 0, y = 0;
};
struct [[recs::component]] Velocity {
    float x = 1, y = 2;
};
struct [[recs::component]] Sprite {
    float x = 0, y = 0;
};

inline double weight(const Sprite& sprite) {
    return sprite.x + sprite.y;
}

[[recs::system]] inline void move_watched(Watched& position, const Velocity& velocity) {
    position = {position.x + velocity.x, position.y + velocity.y};
}

[[recs::system]] inline void move_unwatched(Unwatched& position, const Velocity& velocity) {
    position = {position.x + velocity.x, position.y + velocity.y};
}

[[recs::system]] inline void draw_changed(Sprite& sprite, const Watched& position, recs::changed<Watched>) {
    sprite = {position.x * 2, position.y * 2};
}

[[recs::system]] inline void draw_all(Sprite& sprite, const Unwatched& position) {
    sprite = {position.x * 2, position.y * 2};
}

struct [[recs::schema(entity_capacity = 1 << 20, pure)]] Schema {};

}  // namespace changes
