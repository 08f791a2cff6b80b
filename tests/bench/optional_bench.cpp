// An optional component beside one loop for each case, and a false condition beside no match.
#include "optional.recs.h"
#include "recs_contender.h"

namespace optional {
namespace {

constexpr std::uint32_t kinds = 8;

// Calls f(kind, whether it has Boost) for each entity, with the kinds in random order.
template <class F>
void for_each_entity(std::uint32_t count, std::uint32_t percent, F f) {
    const std::vector<bool> boosted = bench::random_share(kinds, percent);
    for (const std::uint32_t rank : bench::shuffled(count)) {
        f(rank % kinds, boosted[rank % kinds]);
    }
}

struct in_scene {
    recs::scene<Schema> scene;

    in_scene(std::uint32_t count, std::uint32_t percent) {
        for_each_entity(count, percent, [&](std::uint32_t kind, bool boosted) {
            boosted ? create<Boost>(kind, recs::detail::list<A, B, C>{})
                    : create<>(kind, recs::detail::list<A, B, C>{});
        });
    }

    // Each bit of `kind` chooses a tag.
    template <class... Chosen, class First, class... Rest>
    void create(std::uint32_t kind, recs::detail::list<First, Rest...>) {
        kind % 2 == 1 ? create<Chosen..., First>(kind / 2, recs::detail::list<Rest...>{})
                      : create<Chosen...>(kind / 2, recs::detail::list<Rest...>{});
    }

    template <class... Chosen>
    void create(std::uint32_t, recs::detail::list<>) {
        scene.create<Position, Velocity, Chosen...>();
    }

    void step() { scene.run(); }
    [[nodiscard]] double total() { return bench::weigh<Position>(scene); }
};

void move_plain(Position& position, const Velocity& velocity) {
    move(position, velocity, nullptr);
}
void move_boosted(Position& position, const Velocity& velocity, const Boost& boost) {
    move(position, velocity, &boost);
}

struct in_arrays {
    std::vector<Position> positions[2];
    std::vector<Velocity> velocities[2];
    std::vector<Boost> boosts;

    in_arrays(std::uint32_t count, std::uint32_t percent) {
        for_each_entity(count, percent, [&](std::uint32_t, bool boosted) {
            positions[boosted ? 1 : 0].emplace_back();
            velocities[boosted ? 1 : 0].emplace_back();
        });
        boosts.resize(positions[1].size());
    }

    void step() {
        bench::packed_loop<move_plain>(positions[0].size(), nullptr, positions[0].data(),
                                       velocities[0].data());
        bench::packed_loop<move_boosted>(boosts.size(), nullptr, positions[1].data(), velocities[1].data(),
                                         boosts.data());
    }

    [[nodiscard]] double total() const { return bench::sum_of_weights(positions[0], positions[1]); }
};

template <class OwnSchema, class OwnPosition>
struct idle {
    recs::scene<OwnSchema> scene;

    idle() {
        while (scene.template create<OwnPosition>() != recs::null) {
        }
    }

    // One tick is too short to time.
    void step() {
        for (int tick = 0; tick < 1000; ++tick) {
            scene.run();
            benchmark::ClobberMemory();
        }
    }
};

const bool registered = [] {
    for (const auto& [percent, share] : {std::pair{100U, "all"}, {0U, "none"}, {50U, "half"}}) {
        const std::string row = std::string("optional_") + share + '/';
        bench::check<in_scene>(row, "recs", bench::sample_size, percent);
        bench::check<in_arrays>(row, "hand_loops", bench::sample_size, percent);
        bench::add<in_scene>(row + "recs", bench::million, percent);
        bench::add<in_arrays>(row + "hand_loops", bench::million, percent);
        bench::compare({{std::string("An optional component that ") + share + " of the kinds have",
                         row + "recs",
                         {row + "hand_loops"},
                         bench::goal::time_at_most,
                         1.2}});
    }
    bench::add<idle<skipped::Schema, skipped::Position>>("run_if/recs");
    bench::add<idle<unmatched::Schema, unmatched::Position>>("run_if/no_match");
    return bench::compare({{"1,000 ticks of a system whose run_if is false",
                            "run_if/recs",
                            {"run_if/no_match"},
                            bench::goal::time_at_most,
                            1}});
}();

}  // namespace
}  // namespace optional
