// Ticks and views in a debug build of recs.
#include "frame_scene.h"
#include "signatures.recs.h"
#include "signatures_start.h"

namespace BENCH_TWIN signatures {
namespace {

template <class... Cs>
struct ticking {
    recs::scene<Schema> scene;

    ticking(frame::history past, std::uint32_t count) {
        std::vector<recs::entity> created(count);
        scene.create_many<Cs...>(created);
        bench::destroy_share(created, past.percent_dead, [&](recs::entity e) { scene.destroy(e); });
    }

    void step() { scene.run(); }
    double total() { return bench::weigh<Position, Numbered, Named, Heading, Drift>(scene); }
};

// A view has no ticks to sort a packed scene.
template <class C>
struct viewed : ticking<C, Velocity> {
    viewed(frame::history past, std::uint32_t count) : ticking<C, Velocity>{past, count} {
        this->scene.pack();
    }
};

struct with_each : viewed<Position> {
    using viewed::viewed;

    void step() {
        scene.view<Position, const Velocity>().each([](Position& p, const Velocity& v) { move(p, v); });
    }
};

struct with_each_entity : viewed<Named> {
    using viewed::viewed;

    void step() {
        scene.view<Named, const Velocity>().each(
            [](recs::entity e, Named& n, const Velocity& v) { name(e, n, v); });
    }
};

struct with_range_for : viewed<Position> {
    using viewed::viewed;

    void step() {
        for (auto [e, position, velocity] : scene.view<Position, const Velocity>()) {
            move(position, velocity);
        }
    }
};

template <class Contender>
void add(const std::string& work) {
    using timed = std::conditional_t<bench::packed_schema, bench::settled<Contender>, Contender>;
    for (const frame::history past : histories) {
        bench::check<Contender>(row_name(work, past), bench::recs_name, past, sample_size);
        bench::add<timed>(row_name(work, past) + bench::recs_name, past, entities);
    }
}

const bool registered = [] {
    add<ticking<Drift, Velocity>>("impure");
    add<ticking<Position, Velocity>>("pure");
    add<ticking<Numbered, Velocity>>("index");
    add<ticking<Named, Velocity>>("entity");
    add<ticking<Wind>>("output");
    add<ticking<Position, Numbered, Named, Velocity, Wind>>("fused");
    add<frame::on_recs>("frame");
    add<with_each>("each");
    add<with_each_entity>("each_entity");
    add<with_range_for>("range_for");
    return true;
}();

}  // namespace
}  // namespace BENCH_TWIN signatures
