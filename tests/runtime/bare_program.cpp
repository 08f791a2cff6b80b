// A release build without exceptions or RTTI. Stale handles must be harmless here too.
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "pasture.recs.h"
#include "recs/thread_pool.h"

static_assert(RECS_CHECKS == 0, "NDEBUG turns the checks off");

namespace {

void expect(bool holds, const char* claim) {
    if (!holds) {
        std::printf("not true: %s\n", claim);
        std::exit(EXIT_FAILURE);
    }
}

}  // namespace

int main() {
    recs::scene<herd::Schema> scene;
    recs::thread_pool pool(2, std::chrono::nanoseconds{0});
    const recs::entity first = scene.create<herd::Age>();
    for (int i = 1; i < 10'000; ++i) {
        scene.create<herd::Age>();
    }
    scene.run();
    scene.run();
    scene.run(pool);
    expect(scene.get<herd::Deaths>().total == 10'000 && scene.size() == 10'000, "every entity was replaced");

    while (scene.create<herd::Age>() != recs::null) {
    }
    for (const recs::entity e : {first, recs::null}) {
        expect(!scene.set<herd::Age>(e, {9}) && !scene.reset<herd::Age>(e) && !scene.destroy(e),
               "a stale handle changes nothing");
        expect(!scene.has<herd::Age>(e) && scene.try_get<herd::Age>(e) == nullptr, "it finds nothing");
    }
    recs::set_check_handler([](const char* message) {
        expect(std::strstr(message, "get<herd::Age>(index 0, generation 0)") != nullptr, message);
        std::exit(EXIT_SUCCESS);
    });
    static_cast<void>(scene.get<herd::Age>(first));
    expect(false, "get with a stale handle goes to the handler");
}
