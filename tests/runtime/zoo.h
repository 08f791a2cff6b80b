// Every shape of stored type, and no systems.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "recs/scene.h"

namespace zoo {

struct [[recs::component]] Health {
    int points = 100;
};
struct [[recs::component]] Place {
    int x;
    int y;
};
struct [[recs::component]] Tame {};
struct [[recs::component]] Friend {
    recs::entity other;
};

inline int tickets_printed = 0;
struct [[recs::component]] Ticket {
    int number = ++tickets_printed;
};

struct [[recs::component]] Animal {
    int legs = 4;
    struct [[recs::component]] Bird {
        int wings = 2;
        struct [[recs::component]] Owl {
            int wisdom = 9;
        };
        struct [[recs::component]] Hen {};
    };
    struct [[recs::component]] Fish {
        struct [[recs::component(transient)]] Leaping {};
    };
};

struct [[recs::component(transient)]] Startled {
    int by = 0;
    struct [[recs::component]] Fleeing {};
};

struct [[recs::resource]] Ledger {
    int visitors;
    std::vector<std::string> names;
};

// Two regions, the last word of which is partial.
inline constexpr recs::index capacity = 270'001;
struct [[recs::schema(entity_capacity = capacity)]] Schema {};

}  // namespace zoo

namespace pen {

struct [[recs::component]] Sheep {
    int wool = 3;
};
struct [[recs::component]] Goat {};
struct [[recs::component]] Bell {};
struct [[recs::component]] alignas(128) Genome {
    std::array<std::uint8_t, 5000> genes = {7};
};
struct [[recs::schema(entity_capacity = 131)]] Schema {};

}  // namespace pen
