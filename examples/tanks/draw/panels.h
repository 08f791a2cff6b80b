// The bars above and below the field, and the banners on it.
#pragma once

#include "../controls.h"

namespace tanks {

// A unit type that is for sale.
struct Card {
    std::string type;
    Offer offer;
    showcase::Image portrait;
};

std::vector<Card> make_cards(const Designs& designs);

// A line that is shown for a while.
struct Notice {
    std::string text;
    Color color;
    float seconds_left = 0;
};

void draw_panels(const Scene& scene, const Camera& camera, const std::vector<Card>& cards,
                 const Notice& notice, showcase::Image& canvas);

}  // namespace tanks
