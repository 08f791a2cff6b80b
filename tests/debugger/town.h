#pragma once

#include "recs/scene.h"

namespace vendor {

template <class T>
struct Pair {
    T first, second;
};

}  // namespace vendor

namespace town {

struct [[recs::schema(entity_capacity = 300'000)]] Schema {};

struct [[recs::component]] Health {
    int points = 100;
};

struct [[recs::component]] Mood {
    struct [[recs::component]] Calm {};
    struct [[recs::component]] Afraid {
        recs::entity of;
    };
};

// Managed, since it has a destructor.
class [[recs::component(relaxed)]] Route {
public:
    Route() = default;
    explicit Route(int stop) : stops_{stop, stop + 1} {}
    ~Route() { stops_[0] = 0; }

private:
    int stops_[2] = {};
};

using Place [[recs::component]] = vendor::Pair<short>;

enum class [[recs::component]] Team { Red, Blue };

struct [[recs::component, recs::link]] Follows {
    recs::entity leader;
};

struct [[recs::resource]] Clock {
    int ticks = 0;
};

using Wind [[recs::resource]] = vendor::Pair<float>;

[[recs::system]] void faint(recs::entity self, const Health& health);

}  // namespace town
