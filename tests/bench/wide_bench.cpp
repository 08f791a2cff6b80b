// Costs that must not grow with the number of systems or component types, or with time.
#include <chrono>

#include "harness.h"
#include "wide.recs.h"

namespace {

using bench::million;

// Every entity has the component that all 100 systems read, and none has what they write.
struct idle_systems {
    recs::scene<hundred_readers::Schema> scene;

    idle_systems() {
        while (scene.create<hundred_readers::C0>() != recs::null) {
        }
    }

    void step() { scene.run(); }
};

// The same, with a flip each tick so that no system can reuse what it knew.
struct disturbed_idle_systems : idle_systems {
    void step() {
        scene.reset<hundred_readers::C0>(7);
        scene.set<hundred_readers::C0>(7);
        scene.run();
    }
};

template <class Schema, class C>
struct flips {
    recs::scene<Schema> scene;
    std::vector<recs::index> order = bench::shuffled(million);

    void step() {
        for (const recs::index i : order) {
            scene.template set<C>(i);
        }
        for (const recs::index i : order) {
            scene.template reset<C>(i);
        }
    }
};

// Times creating a million entities, or destroying them.
template <class Schema, class A, class B>
void add_lifetimes(const std::string& name) {
    for (const bool times_create : {true, false}) {
        bench::add_timing((times_create ? "create/" : "destroy/") + name, [=](benchmark::State& state) {
            static recs::scene<Schema> scene;
            static std::vector<recs::entity> made(million);
            const auto phase = [&](bool timed, auto&& work) {
                timed ? work() : (state.PauseTiming(), work(), state.ResumeTiming());
            };
            for ([[maybe_unused]] auto iteration : state) {
                phase(times_create, [] {
                    for (recs::entity& e : made) {
                        e = scene.template create<A, B>();
                    }
                });
                phase(!times_create, [] {
                    for (const recs::entity e : made) {
                        scene.destroy(e);
                    }
                });
            }
        });
    }
}

template <class... Cs>
void create_thousand(recs::scene<fifty_types::Schema>& scene, std::tuple<Cs...>*) {
    for (int i = 0; i < 1000; ++i) {
        scene.create<Cs...>();
    }
}

void memory() {
    const double before = bench::resident_megabytes();
    recs::scene<fifty_types::Schema> scene;
    create_thousand(scene, static_cast<fifty_types::all*>(nullptr));
    bench::record("Resident MB: 50 components, capacity 10^6, 1,000 entities",
                  bench::resident_megabytes() - before, 20);
}

// 100,000 entities of two kinds, of which a random tenth is replaced before each tick.
class churn {
public:
    churn() {
        for (std::size_t i = 0; i < living_.size(); ++i) {
            replace(i);
        }
    }

    // Returns the quickest tick.
    double run(std::size_t replacements) {
        double quickest = 1;
        for (std::size_t done = 0; done < replacements; done += living_.size() / 10) {
            for (std::size_t i = 0; i < living_.size() / 10; ++i) {
                replace(random_() % living_.size());
            }
            const auto start = std::chrono::steady_clock::now();
            scene_.run();
            quickest = std::min(
                quickest, std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count());
        }
        return quickest;
    }

private:
    void replace(std::size_t i) {
        using namespace one_reader;
        scene_.destroy(living_[i]);
        living_[i] = i % 2 == 0 ? scene_.create<C0, C1>() : scene_.create<C0, C2>();
    }

    recs::scene<one_reader::Schema> scene_;
    std::vector<recs::entity> living_ = std::vector<recs::entity>(100'000);
    std::minstd_rand random_{5};
};

void soak() {
    churn scene;
    const double first_tick = scene.run(10'000'000);
    const double early_memory = bench::resident_megabytes();
    scene.run(80'000'000);
    const double last_tick = scene.run(10'000'000);
    bench::record("Soak of 10^8 creates and destroys: MB gained", bench::resident_megabytes() - early_memory,
                  1);
    bench::record("Soak of 10^8 creates and destroys: last tick over first", last_tick / first_tick, 1.1);
}

const bool registered = [] {
    using bench::goal;
    bench::add_measurement("memory", memory);
    bench::add_measurement("soak", soak);
    bench::add<idle_systems>("idle/steady");
    bench::add<disturbed_idle_systems>("idle/disturbed");
    bench::add<flips<one_reader::Schema, one_reader::C0>>("flips/one_system");
    bench::add<flips<hundred_readers::Schema, hundred_readers::C0>>("flips/hundred_systems");
    add_lifetimes<ten_types::Schema, ten_types::C0, ten_types::C9>("ten_types");
    add_lifetimes<five_hundred_types::Schema, five_hundred_types::C0, five_hundred_types::C499>(
        "five_hundred_types");
    return bench::compare({
        {"100 systems that match nothing", "idle/steady", {"all_match/recs"}, goal::time_at_most, 0.01},
        {"The same, after a flip", "idle/disturbed", {"all_match/recs"}, goal::time_at_most, 0.01},
        {"`set` and `reset` with 100 systems",
         "flips/hundred_systems",
         {"flips/one_system"},
         goal::time_at_most,
         1.1},
        {"`create` with 500 types",
         "create/five_hundred_types",
         {"create/ten_types"},
         goal::time_at_most,
         1.1},
        {"`destroy` with 500 types", "destroy/five_hundred_types", {"destroy/ten_types"}},
    });
}();

}  // namespace
