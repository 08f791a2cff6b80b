// The schemas of these tests. library.h adds the standard types, codecs and private members.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "../types/library.h"
#include "recs/scene.h"

namespace army {

struct [[recs::schema(entity_capacity = 200)]] Schema {};

enum class Mode : std::uint8_t { Easy, Hard };
enum Loose { Low, High = 3 };

struct [[recs::component, recs::was("Offset")]] Local {
    float x = 0;
    [[recs::was("height")]] float y = 7;
};
struct [[recs::component, recs::was("Foe")]] Enemy {
    std::int8_t anger = 1;
    struct [[recs::component]] Boss {
        struct [[recs::component]] Final {};
    };
    struct [[recs::component]] Minion {};
};
struct [[recs::component, recs::link(tree, cascade)]] Parent {
    recs::entity of;
};
struct [[recs::component, recs::link]] HeldBy {
    recs::entity owner;
    int pocket = 0;
};
struct [[recs::component]] Aim {
    recs::entity at;
};
enum class [[recs::component]] Team { Red, Blue };
struct [[recs::component(saved = false)]] Cache {
    int value = 0;
};

struct [[recs::component]] Numbers {
    double wide = 0;
    std::int64_t low = 0;
    std::uint64_t high = 0;
    bool flag = false;
    Loose loose = Low;
    unsigned rank : 3 = 0;
    char code[4]{};
    std::int16_t pair[2]{1, 2};
};

struct Halves {
    std::int16_t low, high;
};
struct Gappy {
    std::uint8_t kind;
    std::uint32_t id : 9;
};
struct [[recs::component]] Loot {
    union {
        Mode mode = Mode::Easy;
        float weight;
        Halves halves;
    };
    union {
        float real = 0;
        bool truth;
    };
    union {
        Gappy gappy{};
        std::uint8_t small;
    };
};

struct [[recs::component(relaxed)]] Notes {
    std::string text;
    std::optional<recs::entity> friend_of;
    std::optional<std::optional<std::vector<int>>> maybe;
    std::set<recs::entity> seen;
    std::unordered_map<std::string, int> counts;
    std::variant<Halves, int, Halves, Mode> choice;
};

struct [[recs::component(relaxed)]] Nest {
    std::vector<Nest> inner;
};

struct [[recs::component(relaxed)]] Owner {
    std::unique_ptr<int> value;
};

struct [[recs::resource]] Rules {
    Mode mode = Mode::Easy;
    int lives = 3;
    recs::entity leader;
};
struct [[recs::resource]] Dice {
    std::minstd_rand engine;
};
struct [[recs::resource(saved = false)]] Log {
    std::vector<recs::entity> targets, leaders;
};

[[recs::on_set]] inline void note(const Aim& aim, const Rules& rules, Log& log) {
    log.targets.push_back(aim.at);
    log.leaders.push_back(rules.leader);
}

}  // namespace army

template <>
struct recs::codec<std::unique_ptr<int>> {
    static std::optional<int> encode(const std::unique_ptr<int>& value) {
        return value ? std::optional{*value} : std::nullopt;
    }
    static std::unique_ptr<int> decode(const std::optional<int>& saved) {
        return saved ? std::make_unique<int>(*saved) : nullptr;
    }
};

// The same names as some of the army's, for the tests that take either.
namespace packed_army {

struct [[recs::schema(entity_capacity = 200, packed)]] Schema {};

struct [[recs::component]] Local {
    float x = 0, y = 7;
};
struct [[recs::component]] Enemy {
    std::int8_t anger = 1;
    struct [[recs::component]] Boss {};
    struct [[recs::component]] Minion {};
};
struct [[recs::component, recs::link(tree, cascade)]] Parent {
    recs::entity of;
};
struct [[recs::component, recs::link]] HeldBy {
    recs::entity owner;
    int pocket = 0;
};
struct [[recs::component]] Aim {
    recs::entity at;
};
struct [[recs::component(saved = false)]] Cache {
    int value = 0;
};
struct [[recs::resource]] Rules {
    int lives = 3;
    recs::entity leader;
};

}  // namespace packed_army
