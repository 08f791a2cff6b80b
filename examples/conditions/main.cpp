#include "siege.recs.h"

int main() {
    using namespace siege;
    recs::scene<Schema> scene;
    scene.create<Raider>();

    for (int tick = 1; tick <= 3; ++tick) {
        scene.get<Menu>().open = tick == 2;
        std::printf("tick %d%s\n", tick, scene.get<Menu>().open ? ", with the menu open" : "");
        scene.run();
    }
}
