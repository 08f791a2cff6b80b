// A frame that is bound by computing, on one thread and on two.
#include "harness.h"
#include "heavy.recs.h"
#include "recs/thread_pool.h"

namespace heavy {
namespace {

struct compute_heavy {
    recs::scene<Schema> scene;
    recs::thread_pool pool;

    explicit compute_heavy(std::size_t threads) : pool{threads} {
        while (scene.create<Body, Field>() != recs::null) {
        }
    }

    void step() { scene.run(pool); }
};

const bool registered = [] {
    bench::add<compute_heavy>("heavy/recs", 1U);
    bench::add<compute_heavy>("heavy/two_threads", 2U);
    return bench::compare({{"Compute-heavy frame, two threads",
                            "heavy/two_threads",
                            {"heavy/recs"},
                            bench::goal::times_faster,
                            1.8}});
}();

}  // namespace
}  // namespace heavy
