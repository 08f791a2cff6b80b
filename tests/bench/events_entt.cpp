#include "entt_peer.h"
#include "events_start.h"

#include <entt/signal/dispatcher.hpp>

namespace events {
namespace {

struct with_entt {
    struct aimed_missile {
        entt::entity target;
        float damage;
    };

    struct addressed_hit {
        entt::entity target;
        Hit hit;
    };

    entt::registry registry;
    entt::storage_for_t<Health>& healths = registry.storage<Health>();
    entt::storage_for_t<aimed_missile>& aimed = registry.storage<aimed_missile>();
    entt::dispatcher dispatcher;

    with_entt(std::uint32_t entities, std::uint32_t missiles) {
        std::vector<entt::entity> made(entities);
        registry.create(made.begin(), made.end());
        healths.insert(made.begin(), made.end());
        for (const std::uint32_t target : random_targets(entities, missiles)) {
            aimed.emplace(registry.create(), made[target], Missile{}.damage);
        }
        dispatcher.sink<addressed_hit>().connect<&with_entt::receive>(*this);
    }

    void receive(const addressed_hit& event) { take(healths.get(event.target), event.hit); }

    void step() {
        for (const aimed_missile& missile : aimed) {
            dispatcher.enqueue(addressed_hit{missile.target, {missile.damage}});
        }
        dispatcher.update();
    }

    [[nodiscard]] double total() const { return bench::sum_of_weights(healths); }
};

const bool registered = add_contender<with_entt>("entt");

}  // namespace
}  // namespace events
