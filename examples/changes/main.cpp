#include "bars.recs.h"

int main() {
    using namespace bars;
    recs::scene<Schema> scene;

    std::puts("two units are created");
    const recs::entity a = scene.create(Unit{'A'}, Health{});
    const recs::entity b = scene.create(Unit{'B'}, Health{});
    scene.run();

    std::puts("nothing happens");
    scene.run();

    std::puts("A is hurt, and B loses its Health");
    scene.get<Health>(a).points -= 5;
    scene.reset<Health>(b);
    scene.run();
}
