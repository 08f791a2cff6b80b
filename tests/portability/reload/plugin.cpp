#include "plugin.h"

#include <array>
#include <sstream>

#include "recs/reflect.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "recs/thread_pool.h"

using namespace farm;

plugin::scene* make_scene() {
    return new plugin::scene;
}

void tick(plugin::scene& scene) {
    scene.run();
}

void profile(plugin::scene& scene, recs::profiler<Schema>& profiler) {
    profiler.run(scene);
}

// An event in the log and one in the outbox, a loan, a queued value and two queued spawns.
void leave_work(plugin::scene& scene, recs::entity animal) {
    scene.send(Call{"cluck "});
    scene.run();
    scene.send(Call{plugin::long_text()});
    scene.get<Brand>(animal).text = plugin::long_text();
    scene.defer().set(animal, Name{plugin::long_text()});
    scene.defer().spawn(scene.get<Breeds>().hen);
    scene.defer().spawn(recs::prefab<Schema>{});
}

bool use_everything(plugin::scene& scene, recs::entity animal) {
    recs::thread_pool threads{2, std::chrono::nanoseconds{0}};
    const std::array copies{scene.clone(animal), scene.create(Follows{animal})};
    scene.reset<Brand>(copies);
    scene.run(threads);

    const std::uint64_t before = recs::checksum(scene);
    recs::snapshot<Schema> snapshot;
    snapshot.capture(scene);
    snapshot.restore(scene);
    std::stringstream file;
    return recs::save(scene, file) && recs::load(scene, file) && recs::checksum(scene) == before &&
           recs::name_of<Animal>.starts_with("farm") && scene.destroy(copies[0]) && copies[1] != recs::null;
}

void misuse(plugin::scene& scene) {
    scene.set<Animal>(scene.capacity());
}
