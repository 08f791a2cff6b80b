#pragma once

#include <bit>

#include "harness.h"
#include "single.h"

namespace BENCH_TWIN single {

// Every entity has a position, and a random `percent` of them a velocity.
struct match_rate {
    const char* name;
    std::uint32_t percent;
    std::uint32_t count = bench::million;

    [[nodiscard]] std::uint32_t matches() const { return count * percent / 100; }
    [[nodiscard]] std::vector<bool> movers() const { return bench::random_share(count, percent); }
    [[nodiscard]] match_rate sample(std::uint32_t size = bench::sample_size) const {
        return {name, percent, size};
    }
};

inline constexpr match_rate all_match{"all_match/", 100};
inline constexpr match_rate half_match{"half_match/", 50};
inline constexpr match_rate match_rates[] = {all_match, half_match, {"tenth_match/", 10}, {"rare_match/", 1}};

// The scenes for calls on the entities that have a velocity. In the mixed one, packing moves entities.
struct call_scene {
    const char* suffix;
    match_rate rate;

    [[nodiscard]] std::string row(const char* call) const { return std::string{call} + suffix; }
};

inline constexpr call_scene uniform{"/", all_match};
inline constexpr call_scene mixed{"_mixed/", half_match};

// Calls are slower than ticks, so their results are checked on fewer entities.
inline constexpr std::uint32_t call_sample_size = 2'000;

inline double weight(const Position& position) {
    return double{position.x} + position.y;
}
inline double weight(const Velocity& velocity) {
    return double{velocity.x} + velocity.y;
}

// An integer to add up, so that the latency of adding floats is not what a random get times.
inline std::uint32_t bits_of(const Velocity& velocity) {
    return std::bit_cast<std::uint32_t>(velocity.x);
}

// A velocity of its own for each entity, so that a get from the wrong one shows.
inline Velocity nth_velocity(std::size_t n) {
    return {static_cast<float>(n % 251), 2};
}

template <class Target>
std::vector<Target> in_random_order(std::vector<Target> targets, unsigned seed = 1) {
    std::shuffle(targets.begin(), targets.end(), std::mt19937{seed});
    return targets;
}

// Removing and adding alternates between two orders. With one, a packed storage would end up sorted
// by it, and the next step would not be random.
template <class Target>
std::vector<Target> reshuffled(std::vector<Target> targets) {
    return in_random_order(std::move(targets), 3);
}

// Registers a peer's or a schema's calls by handle, once their results are checked.
template <class RemoveAdd, class Get>
void add_calls(const std::string& who) {
    for (const call_scene& scene : {uniform, mixed}) {
        bench::check<RemoveAdd>(scene.row("remove_add"), who, scene.rate.sample(call_sample_size));
        bench::check<Get>(scene.row("get"), who, scene.rate.sample(call_sample_size));
        bench::add<RemoveAdd>(scene.row("remove_add") + who, scene.rate);
        bench::add<Get>(scene.row("get") + who, scene.rate);
    }
}

// A contender has create() and destroy(). Whatever its steps left behind shows in its total.
template <class Contender>
struct create_then_destroy : Contender {
    explicit create_then_destroy(std::uint32_t count) { this->made.resize(count); }

    void step() {
        this->create();
        this->destroy();
    }

    double total() {
        this->create();
        return Contender::total();
    }
};

template <class Contender>
void add_create_destroy(const std::string& row, const std::string& who) {
    bench::check<create_then_destroy<Contender>>(row, who, call_sample_size);
    bench::add<create_then_destroy<Contender>>(row + who, bench::million);
}

}  // namespace BENCH_TWIN single
