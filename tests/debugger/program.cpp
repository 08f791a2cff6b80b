// Fills three scenes, and then aborts in a system.
#include <cstdlib>
#include <memory>

#include "shed.recs.h"
#include "town.recs.h"
#include "yard.recs.h"

// Global, so that no optimiser drops them.
struct Handles {
    recs::entity hero, guard, bare, dead, replaced, queued, none, crate;
} handles;
struct Yard : recs::scene<yard::Schema> {};
std::unique_ptr<Yard> crates;
std::unique_ptr<recs::scene<shed::Schema>> tools;
recs::scene<struct Elsewhere>* foreign = nullptr;

void town::faint(recs::entity self, const Health& health) {
    if (self == handles.guard && health.points == 0) {
        std::abort();
    }
}

int main() {
    using namespace town;

    crates = std::make_unique<Yard>();
    for (int number = 0; number < 200; ++number) {
        handles.crate = crates->create(yard::Crate{number});
    }
    for (recs::index i = 0; i < 199; ++i) {
        crates->destroy(crates->entity_at(i));
    }
    crates->pack();
    tools = std::make_unique<recs::scene<shed::Schema>>();
    tools->create(shed::Rake{});

    recs::scene<Schema> scene;
    foreign = reinterpret_cast<recs::scene<Elsewhere>*>(&scene);
    scene.get<Clock>().ticks = 42;
    scene.get<Wind>() = {1.5F, -2};
    handles.replaced = scene.create();
    scene.destroy(handles.replaced);
    handles.hero = scene.create();
    handles.guard = scene.create();
    handles.bare = scene.create();
    handles.dead = scene.create();

    scene.set(handles.hero, Health{75});
    scene.set(handles.hero, Route{7});
    scene.set(handles.hero, Place{3, 4});
    scene.set(handles.hero, Team::Blue);
    scene.set<Mood::Calm>(handles.hero);
    scene.set(handles.guard, Health{0});
    scene.set(handles.guard, Mood::Afraid{handles.hero});
    scene.set(handles.guard, Follows{handles.hero});
    handles.queued = scene.defer().create<>();
    scene.flush();
    scene.destroy(handles.dead);
    // In the second region, and never created, so the scene's own total does not have it yet.
    scene.set(299'999, Health{1});
    scene.run();
}
