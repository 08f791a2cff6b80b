#include "racers.recs.h"

int main() {
    using namespace racers;
    recs::scene<Schema> scene;
    scene.create(Racer{'A'});
    scene.set(scene.create(Racer{'B'}), Boost{5});
    scene.set<Crashed>(scene.create(Racer{'C'}));
    scene.run();

    // In a view, recs::maybe yields the pointer.
    for (const auto [entity, racer, boost] : scene.view<const Racer, recs::maybe<const Boost>>()) {
        std::printf("%c is at %d%s\n", racer.name, racer.distance, boost != nullptr ? ", boosted" : "");
    }
}
