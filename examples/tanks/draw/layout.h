// Where things are on the screen, in pixels.
#pragma once

#include "../../showcase/canvas.h"
#include "minimap.h"

namespace tanks {

struct Area {
    Vec corner, size;

    [[nodiscard]] Vec end() const { return corner + size; }
    [[nodiscard]] bool contains(Vec at) const {
        return at.x >= corner.x && at.y >= corner.y && at.x < end().x && at.y < end().y;
    }
};

inline Area area_between(Vec a, Vec b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::abs(a.x - b.x), std::abs(a.y - b.y)}};
}

inline constexpr Area field_area{{0, 32}, {showcase::Canvas::width, 544}};
inline constexpr Area minimap_area{
    {8, 582}, {Minimap::columns * Minimap::cell_pixels, Minimap::rows* Minimap::cell_pixels}};

inline Area card_area(std::size_t number) {
    return {{204 + 134 * static_cast<float>(number), 582}, {128, 108}};
}

// Which part of the map the field shows.
class Camera {
public:
    static constexpr float close_zoom = 10;

    void look_at(Vec place, const Terrain& terrain) {
        const Vec world = terrain.size();
        const float zoom_for_all =
            std::min({field_area.size.x / world.x, field_area.size.y / world.y, close_zoom});
        zoom_ = shows_all_ ? zoom_for_all : close_zoom;
        const Vec half = field_area.size * (0.5F / zoom_);
        const auto keep_in = [](float wish, float margin, float extent) {
            return 2 * margin >= extent ? extent / 2 : showcase::limit(wish, margin, extent - margin);
        };
        centre_ = {keep_in(place.x, half.x, world.x), keep_in(place.y, half.y, world.y)};
        // Whole pixels, so that the ground and what stands on it move together.
        const Vec origin = field_area.corner + (half - centre_) * zoom_;
        origin_ = {std::round(origin.x), std::round(origin.y)};
    }

    // Between the whole map and a close look at `place`.
    void toggle_zoom(Vec place, const Terrain& terrain) {
        shows_all_ = !shows_all_;
        look_at(place, terrain);
    }

    [[nodiscard]] Vec centre() const { return centre_; }
    [[nodiscard]] float zoom() const { return zoom_; }  // In pixels for each metre.
    [[nodiscard]] Vec to_screen(Vec place) const { return origin_ + place * zoom_; }
    [[nodiscard]] Vec to_map(Vec pixel) const { return (pixel - origin_) * (1 / zoom_); }

private:
    Vec centre_;
    Vec origin_;
    float zoom_ = close_zoom;
    bool shows_all_ = false;
};

}  // namespace tanks
