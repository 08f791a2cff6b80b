// Prints "log 1 has burnt out".
#include "fire.recs.h"

int main() {
    recs::scene<fire::Schema> scene;
    scene.set<fire::Fuel>(0);
    scene.set<fire::Fuel>(1);
    scene.set<fire::Burning>(1);
    for (int tick = 0; tick < 3; ++tick) {
        scene.run();
    }
}
