// Lakes, rich ground and poor ground, from a seed.
#pragma once

#include <array>

#include "data.h"

namespace wild {

class Terrain {
public:
    explicit Terrain(showcase::Random random) {
        float frequency = 0.009F;
        for (Wave& wave : waves_) {
            wave.direction = showcase::at_angle(uniform(random, 0, showcase::full_turn)) * frequency;
            wave.phase = uniform(random, 0, showcase::full_turn);
            wave.height = 0.0027F / frequency;
            frequency *= 1.22F;
        }
    }

    // Water is below zero.
    [[nodiscard]] float fertility(Vec at) const {
        float height = 0.36F;
        for (const Wave& wave : waves_) {
            height += wave.height * std::sin(dot(at, wave.direction) + wave.phase);
        }
        // The shores are the richest.
        return height < 0 ? height : showcase::limit(1.2F - 0.7F * height, 0.3F, 1.2F);
    }

    [[nodiscard]] Land land() const {
        Land land;
        for (float y = Plots::side / 2; land.fertility.size() < Plots::size; y += Plots::side) {
            for (std::size_t column = 0; column < Plots::columns; ++column) {
                land.fertility.push_back(fertility({(static_cast<float>(column) + 0.5F) * Plots::side, y}));
            }
        }
        return land;
    }

private:
    struct Wave {
        Vec direction;
        float phase = 0;
        float height = 0;
    };

    std::array<Wave, 12> waves_;
};

}  // namespace wild
