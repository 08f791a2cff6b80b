#include <cstdio>

#include "world.recs.h"

int main() {
    recs::scene<world::Schema> scene;
    scene.run();
    std::printf("%d\n", static_cast<int>(scene.count<world::Seen>()));
}
