// One system at four rates of matching, and the calls on single entities, in recs.
#include "recs_contender.h"
#include "single.recs.h"
#include "single_start.h"

namespace BENCH_TWIN single {
namespace {

struct on_recs {
    recs::scene<Schema> scene;
    std::vector<recs::entity> movers;

    explicit on_recs(match_rate rate) {
        for (const bool moves : rate.movers()) {
            const recs::entity e = scene.create<Position>();
            if (moves) {
                scene.set(e, nth_velocity(movers.size()));
                movers.push_back(e);
            }
        }
    }

    void step() { scene.run(); }
    double total() { return bench::weigh<Position>(scene); }
};

struct through_view : on_recs {
    using on_recs::on_recs;

    void step() {
        scene.view<Position, const Velocity>().each([](Position& p, const Velocity& v) { move(p, v); });
    }
};

struct one_by_one {
    recs::scene<Schema> scene;
    std::vector<recs::entity> made;

    void create() {
        for (recs::entity& e : made) {
            e = scene.create(Position{}, Velocity{});
        }
    }

    void destroy() {
        for (const recs::entity e : made) {
            scene.destroy(e);
        }
    }

    double total() { return bench::weigh<Position, Velocity>(scene); }
};

struct in_batches : one_by_one {
    void create() { scene.create_many<Position, Velocity>(made); }
    void destroy() { scene.destroy(made); }
};

// The movers in random order, after the ticks in which a packed scene brings them together.
template <class Target>
struct with_targets : on_recs {
    std::vector<Target> targets;

    explicit with_targets(match_rate rate) : on_recs{rate} {
        for (int tick = 0; tick < bench::settling_ticks; ++tick) {
            scene.run();
        }
        for (const recs::entity e : in_random_order(movers)) {
            if constexpr (std::is_same_v<Target, recs::index>) {
                targets.push_back(e.index());
            } else {
                targets.push_back(e);
            }
        }
    }
};

template <class Target>
struct remove_add : with_targets<Target> {
    std::vector<Target> next_targets = reshuffled(this->targets);

    using with_targets<Target>::with_targets;

    void step() {
        for (const Target target : this->targets) {
            this->scene.template reset<Velocity>(target);
        }
        for (const Target target : this->targets) {
            this->scene.set(target, Velocity{});
        }
        this->targets.swap(next_targets);
    }

    double total() { return bench::weigh<Velocity>(this->scene); }
};

template <class Target>
struct random_get : with_targets<Target> {
    using with_targets<Target>::with_targets;

    void step() { benchmark::DoNotOptimize(total()); }

    double total() {
        std::uint32_t sum = 0;
        for (const Target target : this->targets) {
            sum += bits_of(this->scene.template get<Velocity>(target));
        }
        return sum;
    }
};

const bool registered = [] {
    using bench::recs_name;
    for (const match_rate rate : match_rates) {
        bench::check<on_recs>(rate.name, recs_name, rate.sample());
        bench::add_ticks<on_recs>(rate.name, rate);
    }
    add_create_destroy<one_by_one>("create_destroy/", recs_name);
    add_create_destroy<in_batches>("batches/", recs_name);
    add_calls<remove_add<recs::entity>, random_get<recs::entity>>(recs_name);
    if constexpr (!bench::packed_schema) {
        bench::check<through_view>(all_match.name, "view", all_match.sample());
        bench::check<remove_add<recs::index>>("remove_add/", "index", all_match.sample(call_sample_size));
        bench::check<random_get<recs::index>>("get/", "index", all_match.sample(call_sample_size));
        bench::add<through_view>("all_match/view", all_match);
        bench::add<remove_add<recs::index>>("remove_add/index", all_match);
        bench::add<random_get<recs::index>>("get/index", all_match);
    }
    return true;
}();

}  // namespace
}  // namespace BENCH_TWIN single
