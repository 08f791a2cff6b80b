// Relaxed components: floats behind constructors and private members, Eigen's vectors, and a string.
#pragma once

#include <string>

#include <Eigen/Core>

#include "recs/scene.h"

namespace relaxed {

class [[recs::component]] Particle {
public:
    Particle() = default;
    explicit Particle(float speed) : speed_{speed} {}

    void advance() { x_ += speed_ * 0.25F; }
    friend double weight(const Particle& particle) { return particle.x_; }

private:
    float x_ = 0, speed_ = 1;
};

struct [[recs::component]] Place {
    Eigen::Vector3f value = Eigen::Vector3f::Zero();
};
struct [[recs::component]] Drift {
    Eigen::Vector3f value{1, 2, 3};
};

inline double weight(const Place& place) {
    return place.value.sum();
}

struct [[recs::component]] Name {
    std::string text;
};

inline double weight(const Name& name) {
    return static_cast<double>(name.text.size());
}

[[recs::system]] inline void advance(Particle& particle) {
    particle.advance();
}

[[recs::system]] inline void drift(Place& place, const Drift& by) {
    place.value += by.value * 0.25F;
}

struct [[recs::schema(entity_capacity = 1 << 20, relaxed)]] Schema {};

}  // namespace relaxed
