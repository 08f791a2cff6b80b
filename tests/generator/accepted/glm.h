#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "recs/scene.h"

namespace game {
struct [[recs::schema(entity_capacity = 9)]] Schema {};
struct [[recs::component]] Body { glm::vec3 position{0}; glm::vec3 velocity{1, 2, 3}; glm::quat turn; };
struct [[recs::component]] Transform { glm::mat4 matrix{1}; };

[[recs::system, recs::pure]] inline void move(Body& body) { body.position += body.velocity * 0.5F; }
}
