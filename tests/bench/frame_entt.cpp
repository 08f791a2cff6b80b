// The frame in EnTT, with its views and groups made once.
#include "entt_peer.h"
#include "frame_start.h"

namespace frame {
namespace {

// A component can be owned by one group only, so the others own what is theirs alone.
template <bool Grouped, class Owned, class Other>
auto query(entt::registry& registry) {
    if constexpr (!Grouped) {
        return registry.view<Owned, Other>();
    } else if constexpr (std::is_same_v<Owned, Position>) {
        return registry.group<Owned, Other>();
    } else {
        return registry.group<Owned>(entt::get<Other>);
    }
}

template <bool Grouped, class... Tags>
struct on_entt {
    entt::registry registry;
    World settings;
    std::vector<entt::entity> created;
    decltype(query<Grouped, Position, Velocity>(registry)) moving =
        query<Grouped, Position, Velocity>(registry);
    decltype(query<Grouped, Thrust, Velocity>(registry)) pushed = query<Grouped, Thrust, Velocity>(registry);
    entt::storage_for_t<Position>& positions = registry.storage<Position>();
    entt::storage_for_t<Velocity>& velocities = registry.storage<Velocity>();
    entt::storage_for_t<Spin>& spins = registry.storage<Spin>();
    entt::storage_for_t<Health>& healths = registry.storage<Health>();

    explicit on_entt(std::uint32_t count) {
        created = populate(count, [&](std::uint32_t number) {
            return spawn(number, [&]<class... Cs>(const Cs&... values) {
                const entt::entity e = registry.create();
                (registry.emplace<Cs>(e, values), ...);
                (registry.emplace<Tags>(e), ...);
                return e;
            });
        });
    }

    void step() {
        const World world = settings;
        entt::basic_view{velocities}.each([&](Velocity& v) { fall(v, world); });
        pushed.each([&](const Thrust& t, Velocity& v) { push(v, t, world); });
        entt::basic_view{velocities}.each([](Velocity& v) { drag(v); });
        entt::basic_view{spins}.each([&](Spin& s) { turn(s, world); });
        entt::basic_view{healths}.each([&](Health& h) { heal(h, world); });
        moving.each([&](Position& p, const Velocity& v) { move(p, v, world); });
        entt::basic_view{positions}.each([&](Position& p) { confine(p, world); });
    }

    [[nodiscard]] double total() const {
        return bench::sum_of_weights(positions, velocities, spins, healths);
    }
};

template <bool Grouped>
struct with_status : on_entt<Grouped, Runner> {
    status_rota<entt::entity> rota{this->created};
    entt::storage_for_t<Slowed>& statuses = this->registry.template storage<Slowed>();
    decltype(query<Grouped, Slowed, Velocity>(std::declval<entt::registry&>())) slowed =
        query<Grouped, Slowed, Velocity>(this->registry);
    // A group for these is slower than the view, since every change of status would reorder it.
    entt::view<entt::get_t<Velocity, Runner>, entt::exclude_t<Slowed>> hurried =
        this->registry.template view<Velocity, Runner>(entt::exclude<Slowed>);

    using on_entt<Grouped, Runner>::on_entt;

    void step() {
        statuses.remove(rota.current().begin(), rota.current().end());
        rota.advance();
        statuses.insert(rota.current().begin(), rota.current().end(), Slowed{});
        on_entt<Grouped, Runner>::step();
        slowed.each([](const Slowed& s, Velocity& v) { slow(v, s); });
        hurried.each([](Velocity& v) { hurry_match(v); });
    }
};

template <bool Grouped>
bool add_contender(const std::string& name) {
    bench::check<on_entt<Grouped>>(untouched.name, name, bench::sample_size);
    bench::check<with_status<Grouped>>("status/", name, bench::sample_size);
    for (const unsigned exponent : size_exponents) {
        bench::add<on_entt<Grouped>>(row_name(untouched.name, exponent) + name, 1U << exponent);
    }
    return bench::add<with_status<Grouped>>("status/" + name, bench::million);
}

const bool registered = add_contender<false>("entt_view") && add_contender<true>("entt_group");

}  // namespace
}  // namespace frame
