// Throws a crate, saves it in mid-air, and flies the second half twice.
#include <cstdio>
#include <sstream>

#include "crates.recs.h"
#include "recs/save.h"

using namespace crates;

void fly_and_show(const char* when, recs::scene<Schema>& scene, recs::entity thrown) {
    for (int tick = 0; tick < 30; ++tick) {
        scene.run();
    }
    const b2Vec2 position = scene.get<Crate>(thrown).position;
    std::printf("%s: at (%.2f, %.2f), bodies: %d\n", when, static_cast<double>(position.x),
                static_cast<double>(position.y), scene.get<Physics>().world.GetBodyCount());
}

int main() {
    recs::scene<Schema> scene;
    const recs::entity thrown = scene.create(Crate{{0, 0}, {2, 8}});
    const recs::entity dropped = scene.create(Crate{{9, 9}, {0, 0}});
    fly_and_show("saved", scene, thrown);
    std::stringstream file;
    if (!recs::save(scene, file)) {
        return 1;
    }

    scene.destroy(dropped);
    fly_and_show("played on", scene, thrown);

    if (!recs::load(scene, file)) {
        return 1;
    }
    fly_and_show("loaded and played again", scene, thrown);
}
