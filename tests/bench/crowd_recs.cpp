// The crowd in recs.
#include "crowd.recs.h"
#include "crowd_start.h"
#include "recs_contender.h"

namespace BENCH_TWIN crowd {
namespace {

template <class... Components>
struct on_recs {
    recs::scene<Schema> scene;

    explicit on_recs(history past) {
        populate<recs::entity>(
            past, [&](const auto&... values) { return scene.create(values...); },
            [&](recs::entity e) { scene.destroy(e); });
    }

    void step() { scene.run(); }
    double total() { return bench::weigh<Components...>(scene); }
};

const bool registered = [] {
    for (const history past : histories) {
        bench::check<with_components<on_recs>>(past.row, bench::recs_name, past);
        bench::add_ticks<with_components<on_recs>>(past.row, past);
    }
    return true;
}();

}  // namespace
}  // namespace BENCH_TWIN crowd
