#include "sounds.recs.h"

int main() {
    using namespace sounds;
    recs::scene<Schema> scene;

    std::puts("three entities are created");
    scene.create(Sound{.pitch = 880, .ticks_left = 1});
    const recs::entity engine = scene.create(Sound{.pitch = 110, .ticks_left = 100});
    scene.create<Sound>();

    std::puts("a tick ends the shortest sound");
    scene.run();

    std::puts("an entity is destroyed");
    scene.destroy(engine);

    std::puts("the scene goes out of scope");
}
