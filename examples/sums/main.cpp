#include <chrono>
#include <cstdio>

#include "cargo.recs.h"
#include "recs/thread_pool.h"

int main() {
    using namespace cargo;
    recs::scene<Schema> scene;
    for (int crate = 0; crate < 20'000; ++crate) {
        scene.create(Crate{0.1F});
    }

    scene.run();
    const Load alone = scene.get<Load>();
    std::printf("%d crates weigh %.0f kilos\n", alone.crates, static_cast<double>(alone.kilos));

    // A threshold of zero hands out even this little work.
    recs::thread_pool pool(4, std::chrono::nanoseconds{0});
    scene.run(pool);
    std::printf("four threads get %s sum\n", scene.get<Load>().kilos == alone.kilos ? "the same" : "another");
}
