// Unions with the extensions that games use: anonymous structs, packing and SIMD vectors.
#pragma once

#include <array>
#include <cstdint>

#include "recs/scene.h"

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"

namespace odd {

struct [[recs::schema(entity_capacity = 4)]] Schema {};

enum class Side : std::uint8_t { Left, Right };
using Lanes = float __attribute__((vector_size(16)));
struct __attribute__((packed)) Message {
    std::uint8_t kind;
    std::uint32_t id;
};
template <class T>
struct Base {
    union {
        struct {
            T x, y, z, w;
        };
        std::array<T, 4> all;
        Lanes lanes;
    };
};
struct Derived : Base<float> {
    int after;
};

struct [[recs::component]] Mixture {
    char before;
    Derived derived;
    union {
        std::uint8_t raw[5];
        Message message;
    };
    union {
        struct {
            std::int8_t low : 3, high : 4;
            bool flag : 1;
        };
        std::uint8_t bits;
        Side side : 1;
    };
    union {
        int four[4];
        int two[2];
    };
    union {
        std::int16_t halves[2];
        union {
            std::int32_t nested;
            std::int32_t same;
        };
    };
};

}  // namespace odd

// A vector as a library declares it with language extensions, and without, and other changes to views.
namespace viewed {

struct [[recs::schema(entity_capacity = 4)]] Schema {};

enum class Item { None, FirstWeapon, Sword = FirstWeapon, Axe };
union Wide {
    float numbers[4];
    odd::Lanes lanes;
};
struct Box {
    Wide low, high;
};

struct [[recs::component]] Place {
    union {
        struct {
            float x, y, z;
        };
        struct {
            float r, g, b;
        };
        float all[3];
    };
};
struct [[recs::component]] Collider {
    union {
        Box box;
        Wide sphere;
    };
};
struct [[recs::component]] Reward {
    union {
        int gold, heal;
    };
};
struct [[recs::component]] Held {
    Item item;
};

}  // namespace viewed

namespace unviewed {

struct [[recs::schema(entity_capacity = 4)]] Schema {};

enum class Item { None, FirstWeapon, Axe = FirstWeapon };

struct [[recs::component]] Place {
    union {
        float x, r;
    };
    union {
        float y, g;
    };
};
struct [[recs::component]] Reward {
    union {
        int gold;
        float heal;
    };
};
struct [[recs::component]] Held {
    Item item;
};

// As the C library does with sa_handler.
struct Action {
    union {
        int odd_handler;
        long long odd_action;
    } choice;
};
#define odd_handler choice.odd_handler
struct [[recs::resource(saved = false)]] Signals {
    Action action;
};

}  // namespace unviewed

namespace sealed {

struct [[recs::schema(entity_capacity = 4)]] Schema {};

struct Padded {
    std::uint8_t kind;
    std::uint32_t id;
};
union Sealed {
    Padded padded;

    void seal(std::uint64_t value) { secret = value; }
    [[nodiscard]] std::uint64_t open() const { return secret; }

private:
    std::uint64_t secret;
};
struct [[recs::component]] Safe {
    Sealed contents;
};

}  // namespace sealed

#pragma GCC diagnostic pop
