// Which thread runs what, and how a worker's exception comes back.
#include <algorithm>
#include <atomic>
#include <cfenv>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <set>
#include <stdexcept>
#include <thread>
#include <vector>

#include "recs/thread_pool.h"
#include "support/catch.h"
#include "swarm.recs.h"

namespace {

using namespace probed;

static_assert(recs::executor<recs::thread_pool> && !recs::executor<int>);

std::mutex mutex;
std::condition_variable arrived;
std::set<std::thread::id> threads_seen;
// Set by each test, since Emscripten initialises statics on another thread.
std::thread::id caller;

void sign_in(recs::index) {
    const std::lock_guard lock{mutex};
    threads_seen.insert(std::this_thread::get_id());
    arrived.notify_all();
}

// Holds its thread until another has come too. The limit only turns a hang into a failure.
void meet(recs::index i) {
    sign_in(i);
    std::unique_lock lock{mutex};
    arrived.wait_for(lock, std::chrono::seconds{20}, [] { return threads_seen.size() > 1; });
}

struct pooled_scene {
    recs::thread_pool pool{2, std::chrono::nanoseconds{0}};
    recs::scene<Schema> scene;

    void fill_wide() {
        for (recs::index i = 0; i < scene.capacity(); i += 2) {
            scene.set<Wide>(i);
        }
    }

    void run(void (*visit)(recs::index)) {
        threads_seen.clear();
        caller = std::this_thread::get_id();
        scene.get<Probe>().visit = visit;
        scene.run(pool);
    }
};

}  // namespace

TEST_CASE_METHOD(pooled_scene, "a pure system is divided among threads, and visits each match once") {
    fill_wide();
    run(meet);
    CHECK(threads_seen.size() == 2);
    int wrong = 0;
    scene.view<Wide>().each([&](const Wide& wide) { wrong += wide.visits != 1; });
    CHECK(wrong == 0);
    CHECK(scene.count<Alone>() == 10);
}

TEST_CASE_METHOD(pooled_scene, "independent sweeps run side by side") {
    scene.set<Left, Right>(0);
    run(meet);
    CHECK(threads_seen.size() == 2);
    CHECK((scene.get<LeftSum>().total == 1 && scene.get<RightSum>().total == 1));
}

TEST_CASE_METHOD(pooled_scene, "an impure system stays on the calling thread") {
    for (recs::index i = 0; i < scene.capacity(); i += 3) {
        scene.set<Alone>(i);
    }
    run(sign_in);
    CHECK(threads_seen == std::set{caller});
}

TEST_CASE_METHOD(pooled_scene, "an exception in a worker reaches the caller and leaves the scene usable") {
    fill_wide();
    scene.set<Spark>(1);
    const auto fail_on_worker = [](recs::index i) {
        meet(i);
        if (std::this_thread::get_id() != caller) {
            throw std::runtime_error{"from a worker"};
        }
    };
    CHECK_THROWS_WITH(run(fail_on_worker), "from a worker");
    CHECK(scene.count<Spark>() == 0);
    scene.reset_all<Wide>();
    scene.set<Wide>(4096);
    run(sign_in);
    CHECK(scene.count<Alone>() == 1);
}

#ifndef __wasm__  // It rounds in only one way.
TEST_CASE_METHOD(pooled_scene, "workers round as the caller does") {
    static std::atomic<int> wrong{0};
    fill_wide();
    std::fesetround(FE_UPWARD);
    run([](recs::index i) {
        meet(i);
        wrong += std::fegetround() != FE_UPWARD;
    });
    std::fesetround(FE_TONEAREST);
    CHECK((threads_seen.size() == 2 && wrong == 0));
}
#endif

TEST_CASE("work below the pool's threshold stays on the caller") {
    recs::thread_pool pool(2, std::chrono::hours{1});
    recs::scene<Schema> scene;
    scene.get<Probe>().visit = sign_in;
    threads_seen.clear();
    for (recs::index i = 0; i < scene.capacity(); ++i) {
        scene.set<Wide>(i);
    }
    scene.run(pool);
    scene.run(pool);
    CHECK(threads_seen == std::set{std::this_thread::get_id()});
}

TEST_CASE("a pool runs each task once, also when a task uses the pool") {
    recs::thread_pool pool(GENERATE(1U, 3U, 8U));
    for (std::size_t count = 0; count < 40; ++count) {
        std::vector<int> runs(count * 2);
        pool.parallel_for(count, [&](std::size_t outer) {
            pool.parallel_for(2, [&](std::size_t inner) { ++runs[outer * 2 + inner]; });
        });
        CHECK(runs == std::vector<int>(count * 2, 1));
    }
}
