// The crowd in flecs.
#include "crowd_start.h"
#include "flecs_peer.h"

namespace crowd {
namespace {

template <class... Components>
struct on_flecs {
    bench::flecs_world<Components...> world;
    with_systems<bench::flecs_schedule> systems{world};

    explicit on_flecs(history past) {
        populate<ecs_entity_t>(
            past,
            [&]<class... Cs>(const Cs&... values) {
                return world.create(world.template table<Cs...>(), values...);
            },
            [&](ecs_entity_t e) { world.destroy(e); });
    }

    void step() const { systems.run(); }
    double total() { return world.template weigh<Components...>(); }
};

const bool registered = [] {
    for (const history past : histories) {
        bench::check<with_components<on_flecs>>(past.row, "flecs", past);
        bench::add<with_components<on_flecs>>(std::string{past.row} + "flecs", past);
    }
    return true;
}();

}  // namespace
}  // namespace crowd
