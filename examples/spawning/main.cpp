#include <cstdio>

#include "guns.recs.h"

int main() {
    using namespace guns;
    recs::scene<Schema> scene;
    scene.create(Position{5}, Gun{});
    for (int tick = 1; tick <= 5; ++tick) {
        scene.run();
        std::printf("tick %d: guns %u, bullets at [", tick, scene.count<Gun>());
        for (const auto [bullet, position] : scene.view<const Position, recs::with<Bullet>>()) {
            std::printf(" %d", position.x);
        }
        std::printf(" ]\n");
    }
}
