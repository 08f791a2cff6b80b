#include "archers.recs.h"

int main() {
    using namespace archers;
    recs::scene<Schema> scene;
    const recs::entity troll = scene.create<Health>();
    scene.create(Archer{troll, 2});
    scene.create(Archer{troll, 3});

    for (int tick = 1; tick <= 3; ++tick) {
        std::printf("tick %d\n", tick);
        scene.run();
        for (const auto [who, fell] : scene.events<Fell>()) {
            std::printf("  %s fell\n", who == troll ? "the troll" : "another");
        }
    }
}
