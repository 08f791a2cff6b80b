// Systems that compute more than they load.
#pragma once

#include "recs/scene.h"

namespace heavy {

struct [[recs::component]] Body {
    float x = 0, y = 0;
};
struct [[recs::component]] Field {
    float strength = 0;
};

[[recs::system]] inline void orbit(Body& body) {
    for (int step = 0; step < 8; ++step) {
        const float scale = 1 / (1 + body.x * body.x + body.y * body.y);
        body = {(body.y + 1) * scale, (body.x - 2) * scale};
    }
}

[[recs::system]] inline void measure(Field& field, const Body& body) {
    field.strength = field.strength / 2 + 1 / (1 + body.x * body.x);
}

struct [[recs::schema(entity_capacity = 1 << 20, pure)]] Schema {};

}  // namespace heavy
