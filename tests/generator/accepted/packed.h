// What a packed schema adds to its header, and which systems may work on copies.
#pragma once

#include "recs/scene.h"

namespace crowd {
struct [[recs::schema(entity_capacity = 100, packed, pure)]] Schema {};

struct [[recs::component]] Position { float x = 0; };
struct [[recs::component(saved = false)]] Look { struct [[recs::component]] Glow {}; };
struct [[recs::component(transient)]] Hit {};
struct [[recs::resource]] Wind { float speed = 0; };
struct [[recs::resource(saved = false)]] Camera { const Position* target = nullptr; };

[[recs::system]] inline void drift(Position& position, const Wind& wind) { position.x += wind.speed; }
[[recs::system]] inline void watch(const Position&, const Camera&) {}
}
