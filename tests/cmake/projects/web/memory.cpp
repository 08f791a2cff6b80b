#include <cstdio>
#include <cstdlib>
#include <sstream>

#include "recs/save.h"
#include "recs/snapshot.h"
#include "sizes.recs.h"

namespace {

bool plays_and_saves() {
    recs::scene<large::Schema> scene;
    const bool starts_clean = scene.get<large::Body>(50'000).values[0] == 0;
    for (int i = 0; i < 60'000; ++i) {
        scene.create<large::Body>();
    }
    scene.run();
    scene.init();
    const recs::entity first = scene.create<large::Body>();
    scene.run();
    scene.shrink_to_fit();

    recs::snapshot<large::Schema> taken;
    taken.capture(scene);
    std::stringstream file;
    const bool saved = static_cast<bool>(recs::save(scene, file));
    scene.run();
    taken.restore(scene);
    scene.run();
    const bool loaded = saved && recs::load(scene, file) && scene.get<large::Body>(first).values[0] == 1;

    // For the next scene not to find.
    scene.set(50'000, large::Body{{7}});
    return starts_clean && loaded;
}

}  // namespace

int main(int argc, char**) {
    if (argc > 1) {
        recs::set_check_handler([](const char* message) {
            std::puts(message);
            std::exit(EXIT_FAILURE);
        });
        const recs::scene<large::Schema> first;
        const recs::scene<large::Schema> second;
    }
    // The second fits only where the first was.
    const bool first_works = plays_and_saves();
    return first_works && plays_and_saves() ? EXIT_SUCCESS : EXIT_FAILURE;
}
