// The entities that every contender starts the frame with.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "frame.h"
#include "harness.h"

namespace BENCH_TWIN frame {

enum kind : std::uint8_t { spark, rock, ship };

inline kind kind_of(std::uint32_t number) {
    return static_cast<kind>(number % 3);
}

// How the scene came to be as it is when the frame is timed.
struct history {
    const char* name = "frame/";
    std::uint32_t percent_dead = 0;
    bool piecemeal = false;  // Entities are created empty, and then given each component.
};

inline constexpr history untouched;
inline constexpr history few_died{"few_died/", 5};
inline constexpr history half_died{"half_died/", 50};
inline constexpr history create_then_set{"create_then_set/", 0, true};
inline constexpr history lived_in[] = {few_died, half_died, create_then_set};

inline constexpr unsigned size_exponents[] = {10, 14, 20, 23};
inline constexpr unsigned lived_in_exponents[] = {14, 20};

inline std::string row_name(const std::string& name, unsigned exponent) {
    return name + std::to_string(exponent) + "/";
}

// Calls add(components...) with those of the entity that has this number, and then the extra ones.
template <class... Extra, class Add>
auto spawn(std::uint32_t number, Add add) {
    const auto place = static_cast<float>(number % 1003);
    const Position position{place, 1003 - place};
    const Velocity velocity{place / 8, 20};
    return kind_of(number) == spark  ? add(position, velocity, Extra{}...)
           : kind_of(number) == rock ? add(position, velocity, Spin{}, Extra{}...)
                                     : add(position, velocity, Spin{}, Thrust{}, Health{}, Extra{}...);
}

// Calls create(number) for each entity, with the kinds in random order, and returns the results.
template <class Create>
auto populate(std::uint32_t count, Create create) {
    std::vector<decltype(create(count))> created;
    created.reserve(count);
    for (const std::uint32_t number : bench::shuffled(count)) {
        created.push_back(create(number));
    }
    return created;
}

// Replaces a random 1% of the entities each tick, whatever their age, with ones of random kinds.
template <class Handle>
class turnover {
public:
    template <class Destroy, class Create>
    void replace(std::vector<Handle>& living, Destroy destroy, Create create) {
        victims_.resize(living.size() / 100);
        for (Handle& victim : victims_) {
            victim = std::exchange(living[random_() % living.size()], living.back());
            living.pop_back();
        }
        for (const Handle victim : victims_) {
            destroy(victim);
        }
        for (std::size_t born = 0; born < victims_.size(); ++born) {
            living.push_back(create(static_cast<std::uint32_t>(random_())));
        }
    }

private:
    std::minstd_rand random_;
    std::vector<Handle> victims_;
};

// `hurry` for the peers, whose queries do its filtering.
inline void hurry_match(Velocity& velocity) {
    hurry(velocity, {}, {});
}

// Ten disjoint random twentieths of the entities, by order of creation. Each tick one loses the
// status and the next gains it.
template <class Handle>
class status_rota {
public:
    explicit status_rota(const std::vector<Handle>& created) {
        const std::vector<std::uint32_t> order =
            bench::shuffled(static_cast<std::uint32_t>(created.size()), 2);
        for (std::size_t i = 0; i < created.size() / 2; ++i) {
            turns_[i % turns_.size()].push_back(created[order[i]]);
        }
    }

    [[nodiscard]] const std::vector<Handle>& current() const { return turns_[turn_]; }
    void advance() { turn_ = (turn_ + 1) % turns_.size(); }

private:
    std::array<std::vector<Handle>, 10> turns_;
    std::size_t turn_ = 0;
};

inline double weight(const Position& position) {
    return double{position.x} + position.y;
}
inline double weight(const Velocity& velocity) {
    return double{velocity.x} + velocity.y;
}
inline double weight(const Spin& spin) {
    return 100.0 * spin.angle;
}
inline double weight(const Health& health) {
    return double{health.points} + health.shield;
}

}  // namespace BENCH_TWIN frame
