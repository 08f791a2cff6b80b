// Prints "health: 96".
#include <cstdio>

#include "game.recs.h"

int main() {
    recs::scene<game::Schema> scene;
    scene.set<game::Health>(0);
    scene.set<game::Poison>(0, {4});
    scene.run();
    std::printf("health: %g\n", scene.get<game::Health>(0).points);
}
