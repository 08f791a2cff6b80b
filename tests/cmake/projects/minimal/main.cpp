#include <cstdio>

#include "game.recs.h"

int main() {
    recs::scene<game::Schema> scene;
    scene.set<game::Health>(0);
    scene.run();
    std::printf("%d\n", scene.get<game::Health>(0).points);
}
