#include <cstdio>

#include "tank.recs.h"

int main() {
    using namespace tank;
    recs::scene<Schema> scene;
    const recs::entity gun = scene.create(Local{3, 0}, World{});
    const recs::entity hull = scene.create(Local{100, 0}, World{});
    const recs::entity turret = scene.create(Local{0, 2}, World{}, Parent{hull});
    scene.set(gun, Parent{turret});

    for (int tick = 1; tick <= 2; ++tick) {
        scene.get<Local>(hull).x += 10;
        scene.run();
        const World& muzzle = scene.get<World>(gun);
        std::printf("tick %d: the gun is at %d, %d\n", tick, muzzle.x, muzzle.y);
    }

    std::printf("the hull %s be mounted on its own gun\n", scene.set(hull, Parent{gun}) ? "can" : "cannot");
    scene.destroy(hull);
    std::printf("without the hull, %u parts are left\n", scene.size());
}
