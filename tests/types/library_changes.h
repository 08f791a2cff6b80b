// One game before and after its library types change.
#pragma once

#include <bitset>
#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <variant>
#include <vector>

#include "recs/scene.h"

struct Mesh;
struct Sound;

template <class Asset>
struct Handle {
    std::int32_t id = 0;
};

template <class Number>
struct Vec {
    Number x = 0;
};

namespace earlier {
struct [[recs::schema(entity_capacity = 100, relaxed)]] Schema {};

enum class Metal { Tin, Gold };
struct Item {
    std::int32_t hp = 0, spare = 0;
    Metal metal = Metal::Tin;
};
struct Circle {
    float size = 0;
};
struct Square {
    float size = 0;
};
struct Spot {
    float x = 0;
};
struct Gone {};

struct [[recs::component]] Bag {
    std::map<std::int16_t, Item> items;
    std::vector<std::int32_t> keys;
    std::optional<Item> held;
    std::int32_t becomes_optional = 0;
    std::optional<std::int32_t> becomes_plain = 0;
    std::tuple<std::int8_t, float> pair;
    std::variant<Circle, Square, Spot, std::int16_t, Gone> shape;
    std::bitset<40> flags;
    std::chrono::milliseconds wait{};
    std::chrono::seconds age{};
    std::int32_t id = 0;
    std::variant<Handle<Mesh>, Handle<Sound>, Vec<float>, std::optional<std::int8_t>, std::optional<float>,
                 bool>
        alike;
};

class [[recs::component]] Vault {
public:
    void put(std::int32_t coins) { coins_ = coins; }

private:
    std::int32_t coins_ = 0;
};

struct [[recs::component]] Lamp {};
struct [[recs::component]] Flame {};

struct [[recs::component]] Luck {
    std::minstd_rand engine;
};
}  // namespace earlier

namespace later {
struct [[recs::schema(entity_capacity = 100, relaxed, packed)]] Schema {};

enum class Metal { Gold, Iron, Tin };
struct Item {
    Metal metal = Metal::Iron;
    [[recs::was("hp")]] std::int64_t health = 0;
    std::string label = "new";
};
struct Circle {
    float size = 0, weight = 2;
};
struct Square {
    float size = 0;
};
struct Place {
    float x = 0;
};

class Id {
public:
    explicit Id(std::int32_t number) : number_{number} {}
    [[nodiscard]] std::int32_t number() const { return number_; }

private:
    std::int32_t number_;
};

struct [[recs::component]] Bag {
    std::unordered_map<std::int32_t, Item> items;
    std::set<std::int64_t> keys;
    std::optional<Item> held;
    std::optional<std::int32_t> becomes_optional;
    std::int32_t becomes_plain = 0;
    std::tuple<std::int32_t, double, std::int32_t> pair{0, 0, 7};
    std::variant<Square, Circle, Place, std::int32_t, std::string> shape;
    std::bitset<12> flags;
    std::chrono::seconds wait{};
    std::chrono::duration<double, std::milli> age{};
    Id id{0};
    std::variant<Handle<Sound>, Handle<Mesh>, Vec<std::int32_t>, std::optional<float>,
                 std::optional<std::int8_t>, bool, bool, Vec<float>>
        alike;
};

struct [[recs::component]] Vault {
    [[recs::was("coins_")]] std::int32_t coins = 0;
};

struct [[recs::component]] Lamp {
    std::string colour = "white";

    struct [[recs::component, recs::was("Flame")]] Lit {};
};

struct [[recs::component]] Luck {
    std::minstd_rand0 engine;
};
}  // namespace later

template <>
struct recs::codec<later::Id> {
    static std::int32_t encode(const later::Id& id) { return id.number(); }
    static later::Id decode(std::int32_t number) { return later::Id{number}; }
};
