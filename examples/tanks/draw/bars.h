// Each unit keeps the pixels of its health bar, and they are painted again only when its health differs.
#pragma once

#include <array>

#include "palette.h"

namespace tanks {

struct [[recs::component(saved = false)]] Bar {
    std::array<Color, 24> pixels;
};

// How often the two watchers have had work to do.
struct [[recs::resource(saved = false)]] Repaints {
    std::uint64_t bars = 0;
    std::uint64_t blips = 0;
};

inline Bar paint_bar(const Health& health) {
    const float share = health.points / health.full;
    const Color color =
        share > 0.5F ? mix(gold, lime, share * 2 - 1) : mix(color_of(Team::Red), gold, share * 2);
    Bar bar;
    float pixels_left = share * static_cast<float>(bar.pixels.size());
    for (Color& pixel : bar.pixels) {
        pixel = mix(steel, color, pixels_left--);
    }
    return bar;
}

[[recs::system(Phase::Draw)]] inline const Bar& repaint_bar(Bar& bar, const Health& health,
                                                            recs::changed<Health>, Repaints& repaints) {
    ++repaints.bars;
    bar = paint_bar(health);
    return bar;
}

// A load is no change, and bars are not saved.
[[recs::on_load]] inline void restore_bar(const Health& health, recs::entity self,
                                          recs::commands<Bar>& later) {
    later.set(self, paint_bar(health));
}

}  // namespace tanks
