// One small game in several schemas: packed, not packed, and packed with other capacities.
#pragma once

#include <cstdint>
#include <functional>

#include "recs/scene.h"

// clang-format off
#define TOWN(...)                                                                                   \
    struct [[recs::schema(__VA_ARGS__, pure)]] Schema {};                                           \
    /* The index that the entity was made with. */                                                  \
    struct [[recs::component]] Name { std::uint32_t number = 0; };                                  \
    struct [[recs::component]] Purse { std::uint32_t coins = 7; };                                  \
    struct [[recs::component]] Job {                                                                \
        struct [[recs::component]] Baker { std::uint8_t loaves[3] = {}; };                          \
        struct [[recs::component]] Guard {};                                                        \
    };                                                                                              \
    struct [[recs::component]] Ill {};                                                              \
    struct [[recs::component(saved = false)]] Sprite { std::uint32_t frame = 0; };                  \
    struct [[recs::component(transient)]] Greeted {};                                               \
    struct [[recs::resource]] Records { std::uint32_t hooks, misnamed, visits; };                   \
    [[recs::on_set, recs::on_reset]] inline void note(Job::Guard&, Records& records) {              \
        ++records.hooks;                                                                            \
    }                                                                                               \
    /* `visits` depends on their order. */                                                          \
    [[recs::system]] inline void roll_call(const Name& name, recs::index i, recs::entity self,      \
                                           Records& records) {                                      \
        records.misnamed += name.number == i && self.index() == i ? 0U : 1U;                        \
        records.visits = records.visits * 31 + i;                                                   \
    }
// clang-format on

namespace town {
TOWN(entity_capacity = 9'000, packed)
}
namespace fixed_town {
TOWN(entity_capacity = 9'000)
}
namespace hamlet {
TOWN(entity_capacity = 203, packed)
}

namespace drawn_hamlet {
struct [[recs::component(saved = false)]] Shadow {};
TOWN(entity_capacity = 203, packed)
}  // namespace drawn_hamlet

#undef TOWN

// The hamlet's components, in another order.
namespace rebuilt_hamlet {
struct [[recs::schema(entity_capacity = 203, packed)]] Schema {};
struct [[recs::component]] Ill {};
struct [[recs::component]] Job {
    struct [[recs::component]] Guard {};
    struct [[recs::component]] Baker {
        std::uint8_t loaves[3] = {};
    };
};
struct [[recs::component]] Purse {
    std::uint32_t coins = 7;
};
struct [[recs::component]] Name {
    std::uint32_t number = 0;
};
}  // namespace rebuilt_hamlet

// More kinds than a packed scene tells apart, and a component that is given memory slot by slot.
namespace zoo {
struct [[recs::schema(entity_capacity = 4'500, packed)]] Schema {};
struct [[recs::component]] Number {
    std::uint32_t value = 0;
};
struct [[recs::component]] Cage {
    std::uint32_t bars[1'500] = {};
};
// clang-format off
struct [[recs::component]] T0 {}; struct [[recs::component]] T1 {}; struct [[recs::component]] T2 {};
struct [[recs::component]] T3 {}; struct [[recs::component]] T4 {}; struct [[recs::component]] T5 {};
struct [[recs::component]] T6 {}; struct [[recs::component]] T7 {}; struct [[recs::component]] T8 {};
struct [[recs::component]] T9 {}; struct [[recs::component]] T10 {};
// clang-format on

struct [[recs::component]] Visitor {};
struct [[recs::resource]] Keeper {
    std::function<void()> on_arrival;
};
[[recs::on_set]] inline void greet(Visitor&, const Keeper& keeper) {
    keeper.on_arrival();
}
}  // namespace zoo
