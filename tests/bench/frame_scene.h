// A scene that runs the frame.
#pragma once

#include "frame.recs.h"
#include "frame_start.h"
#include "recs_contender.h"

namespace BENCH_TWIN frame {

struct on_recs {
    recs::scene<Schema> scene;
    std::vector<recs::entity> created;

    on_recs() = default;

    on_recs(history past, std::uint32_t count) {
        created = populate(count, [&](std::uint32_t number) {
            return past.piecemeal ? create_piecemeal(number) : create(number);
        });
        bench::destroy_share(created, past.percent_dead, [&](recs::entity e) { scene.destroy(e); });
    }

    template <class... Extra>
    recs::entity create(std::uint32_t number) {
        return spawn<Extra...>(number, [&](const auto&... values) { return scene.create(values...); });
    }

    recs::entity create_piecemeal(std::uint32_t number) {
        const recs::entity e = scene.create();
        spawn(number, [&](const auto&... values) { (scene.set(e, values), ...); });
        return e;
    }

    void step() { scene.run(); }
    double total() { return bench::weigh<Position, Velocity, Spin, Health>(scene); }
};

}  // namespace BENCH_TWIN frame
