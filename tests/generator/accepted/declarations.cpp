#include <declarations.recs.h>

int main() {
    recs::scene<game::Schema> scene;
    scene.set<game::Health>(0);
    scene.set<struct game::stat>(0);
    scene.set<struct game::stat>(69);
    scene.run();

    // Each system ran once, however often it was declared, and each overload on its own entities.
    const bool right = scene.get<game::Health>(0).points == 11 && scene.has<game::Poison>(0) &&
                       scene.get<struct game::stat>(0).calls == 11 && scene.get<struct game::stat>(69).calls == 1;
    return right ? 0 : 1;
}
