// The picture of the terrain, which is painted once for each map.
#pragma once

#include "layout.h"

namespace tanks {

class Ground {
public:
    Ground() = default;
    explicit Ground(const Terrain& terrain);

    [[nodiscard]] bool shows(const Terrain& terrain) const {
        return terrain.rows == terrain_.rows && terrain.tile_size == terrain_.tile_size;
    }

    void draw(const Camera& camera, showcase::Image& canvas) const;
    [[nodiscard]] showcase::Image for_minimap() const;

private:
    // Fills the area, starting at the place `first` on the map.
    void sample(Vec first, float zoom, Area area, showcase::Image& target) const;

    Terrain terrain_;
    float zoom_ = 1;
    showcase::Image picture_;
};

}  // namespace tanks
