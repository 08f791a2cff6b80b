#include <cstdio>

#include "orbits.recs.h"
#include "tbb_executor.h"

// Lets this program show that oneTBB really got work.
struct watched_executor : tbb_executor {
    bool used = false;

    // Optional. Without it, work that takes less than 40 microseconds stays on the caller.
    static long min_parallel_nanoseconds() { return 0; }

    template <class Task>
    void parallel_for(std::size_t count, const Task& task) {
        used = true;
        tbb_executor::parallel_for(count, task);
    }
};

int main() {
    using namespace orbits;
    recs::scene<Schema> serial;
    recs::scene<Schema> parallel;
    for (recs::index i = 0; i < serial.capacity(); ++i) {
        serial.set<Moon>(i, {static_cast<float>(i), 0});
        parallel.set<Moon>(i, {static_cast<float>(i), 0});
    }

    tbb::task_arena arena{2};
    watched_executor threads{{arena}};
    for (int tick = 0; tick < 10; ++tick) {
        serial.run();
        parallel.run(threads);
    }

    int different = 0;
    for (const auto [e, moon] : serial.view<const Moon>()) {
        const Moon& other = parallel.get<Moon>(e.index());
        different += moon.x != other.x || moon.y != other.y ? 1 : 0;
    }
    std::printf("oneTBB ran tasks: %s\n", threads.used ? "yes" : "no");
    std::printf("moons that differ from the serial run: %d\n", different);
}
