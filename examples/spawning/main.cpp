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

    // run<f>() runs one system and applies its commands, which is how to test it.
    const recs::entity gun = scene.create(Position{40}, Gun{});
    scene.run<fire>();
    const recs::entity shot = scene.get<Gun>(gun).last_shot;
    std::printf("fire alone: the gun's last shot is at %d\n", scene.get<Position>(shot).x);
}
