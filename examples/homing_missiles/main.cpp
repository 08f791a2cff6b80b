#include "missiles.recs.h"

int main() {
    using namespace missiles;
    recs::scene<Schema> scene;
    const recs::entity ship = scene.create(Ship{10});
    scene.create(Missile{'A', 4, ship});
    scene.create(Missile{'B', 0, ship});
    while (scene.alive(ship)) {
        scene.run();
    }

    const recs::entity newcomer = scene.create(Ship{9});
    std::printf("a new ship takes %s slot\n", newcomer.index() == ship.index() ? "the same" : "another");
    scene.run();
}
