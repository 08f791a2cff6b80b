// The frame in recs.
#include "frame_scene.h"
#include "recs/thread_pool.h"

namespace BENCH_TWIN frame {
namespace {

struct on_two_threads : on_recs {
    recs::thread_pool pool{2};

    using on_recs::on_recs;
    void step() { scene.run(pool); }
};

struct with_turnover : on_recs {
    turnover<recs::entity> fate;

    explicit with_turnover(std::uint32_t count) : on_recs{untouched, count} {}

    void change() {
        fate.replace(
            created, [&](recs::entity e) { scene.destroy(e); },
            [&](std::uint32_t number) { return create(number); });
    }

    void step() {
        change();
        scene.run();
    }
};

struct with_status : on_recs {
    status_rota<recs::entity> rota;

    explicit with_status(std::uint32_t count)
        : rota{populate(count, [&](std::uint32_t number) { return create<Runner>(number); })} {}

    void change() {
        scene.reset<Slowed>(rota.current());
        rota.advance();
        scene.set<Slowed>(rota.current(), Slowed{});
    }

    void step() {
        change();
        scene.run();
    }
};

const bool registered = [] {
    using bench::recs_name;
    using bench::sample_size;
    bench::check<on_recs>(untouched.name, recs_name, untouched, sample_size);
    bench::check<with_turnover>("turnover/", recs_name, sample_size);
    bench::check<with_status>("status/", recs_name, sample_size);
    for (const history past : lived_in) {
        bench::check<on_recs>(past.name, recs_name, past, sample_size);
    }
    if constexpr (bench::packed_schema) {
        for (const unsigned exponent : lived_in_exponents) {
            bench::add_ticks<on_recs>(row_name(untouched.name, exponent), untouched, 1U << exponent);
        }
    } else {
        // A smaller scene would not be split between threads.
        constexpr std::uint32_t split = 200'000;
        bench::require_same(bench::outcome<on_recs>(untouched, split),
                            bench::outcome<on_two_threads>(untouched, split), "the pool");
        for (const unsigned exponent : size_exponents) {
            const std::string row = row_name(untouched.name, exponent);
            bench::add_ticks<on_recs>(row, untouched, 1U << exponent);
            bench::add<on_two_threads>(row + "two_threads", untouched, 1U << exponent);
        }
    }
    for (const unsigned exponent : lived_in_exponents) {
        for (const history past : lived_in) {
            bench::add_ticks<on_recs>(row_name(past.name, exponent), past, 1U << exponent);
        }
        bench::add_ticks<with_turnover>(row_name("turnover/", exponent), 1U << exponent);
    }
    bench::add_ticks<with_status>("status/", bench::million);
    return true;
}();

}  // namespace
}  // namespace BENCH_TWIN frame
