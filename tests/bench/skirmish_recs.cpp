// The skirmish in recs.
#include "recs_contender.h"
#include "skirmish.recs.h"
#include "skirmish_start.h"

namespace BENCH_TWIN skirmish {
namespace {

struct on_recs {
    recs::scene<Schema> scene;

    explicit on_recs(std::uint32_t count, seeds seeding = seeds::one_each) {
        populate(count, seeding, [&](const auto&... values) { scene.create(values...); });
    }

    void step() { scene.run(); }
    double total() { return bench::weigh<Position, Health, Weapon, Pack>(scene); }
};

const bool registered = [] {
    bench::check<on_recs>("skirmish/", bench::recs_name, bench::sample_size);
    for (const unsigned exponent : size_exponents) {
        bench::add_ticks<on_recs>(row_name(exponent), 1U << exponent);
    }
    if constexpr (!bench::packed_schema) {
        bench::add<on_recs>(std::string{one_seed_row} + "recs", bench::million, seeds::one_for_all);
    }
    return true;
}();

}  // namespace
}  // namespace BENCH_TWIN skirmish
