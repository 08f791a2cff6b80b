// The library types that the inspector looks into.
#pragma once

#include <bitset>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <tuple>
#include <variant>

#include <Eigen/Core>
#include <glm/mat2x2.hpp>

#include "recs/scene.h"

namespace shop {

struct [[recs::schema(entity_capacity = 10, relaxed)]] Schema {};

struct Cash {
    int coins = 41;
};
struct Card {
    int digits = 52;
};

struct Price {
    std::shared_ptr<int> pennies = std::make_shared<int>(63);
};

class [[recs::component]] Till {
public:
    std::optional<int> tip;
    std::variant<Cash, Card> payment;
    std::tuple<int> receipt{74};
    std::chrono::seconds wait{85};
    Price price;
    std::minstd_rand luck;

    [[nodiscard]] int secret() const { return secret_; }

private:
    int secret_ = 96;
};

struct [[recs::component]] Shelf {
    std::map<int, int> stock{{17, 28}};
    std::set<int> aisles{39};
    std::bitset<2> lights;
    Eigen::Vector2f corner{1.25F, 2.25F};
    glm::mat2 turn{3.25F};
};

enum class [[recs::component]] Door { Shut, Open };
using Key [[recs::component]] = std::unique_ptr<int>;

}  // namespace shop

template <>
struct recs::codec<shop::Price> {
    static int encode(const shop::Price& price) { return *price.pennies; }
    static shop::Price decode(int pennies) { return {std::make_shared<int>(pennies)}; }
};
