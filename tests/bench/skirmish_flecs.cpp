// The skirmish in flecs.
#include "flecs_peer.h"
#include "skirmish_start.h"

namespace skirmish {
namespace {

struct on_flecs {
    bench::flecs_world<Stance, Patience, Dice, Health, Position, Velocity, Weapon, Pack> world;
    bench::flecs_schedule<decide, steer, walk, attack, suffer, forage, recover> systems{world};

    explicit on_flecs(std::uint32_t count, seeds seeding = seeds::one_each) {
        populate(count, seeding,
                 [&]<class... Cs>(const Cs&... values) { world.create(world.table<Cs...>(), values...); });
    }

    void step() const { systems.run(); }
    double total() { return world.weigh<Position, Health, Weapon, Pack>(); }
};

const bool registered = [] {
    bench::check<on_flecs>("skirmish/", "flecs", bench::sample_size);
    for (const unsigned exponent : size_exponents) {
        bench::add<on_flecs>(row_name(exponent) + "flecs", 1U << exponent);
    }
    return bench::add<on_flecs>(std::string{one_seed_row} + "flecs", bench::million, seeds::one_for_all);
}();

}  // namespace
}  // namespace skirmish
