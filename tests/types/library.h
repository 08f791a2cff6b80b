// One of each kind of type that saves take beyond flat data. library.save was written from it.
#pragma once

#include <array>
#include <bitset>
#include <chrono>
#include <cstdint>
#include <deque>
#include <forward_list>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include "recs/scene.h"

namespace library {

struct [[recs::schema(entity_capacity = 300, relaxed)]] Schema {};

enum class Mood { Calm, Cross };

struct Point {
    float x = 0, y = 0;
    bool operator==(const Point&) const = default;
};

// Flat data, though its values differ in length.
struct [[recs::component(relaxed = false)]] Holders {
    std::optional<Point> aim{};
    std::variant<std::monostate, std::int32_t, Point, Mood> order{};
    std::bitset<70> flags{};
    std::chrono::milliseconds wait{};
    friend bool operator==(const Holders&, const Holders&) = default;
};

struct [[recs::component]] Sequences {
    std::deque<Point> path;
    std::list<std::string> notes;
    std::forward_list<std::int16_t> steps;
    std::vector<bool> doors;
    std::u16string title;
    std::queue<Mood> moods;
    std::stack<std::int8_t> undo;
    std::tuple<std::int32_t, std::string, std::tuple<>, recs::entity> mixed;
    bool operator==(const Sequences&) const = default;
};

struct [[recs::component]] Tables {
    std::map<std::string, std::vector<Point>> routes;
    std::multimap<Mood, std::int32_t> scores;
    std::set<std::int32_t, std::greater<>> ranks;
    std::unordered_map<std::int32_t, std::unordered_set<std::string>> tags;
    std::unordered_multiset<std::int32_t> rolls;
    bool operator==(const Tables&) const = default;
};

class Account {
public:
    void pay(std::int32_t coins) { history_.push_back(balance_ += coins); }
    bool operator==(const Account&) const = default;

private:
    std::int32_t balance_ = 0;
    std::vector<std::int32_t> history_;
};

struct Named {
    std::string name;
    bool operator==(const Named&) const = default;
};

class [[recs::component]] Trader : public Named, private Account, public std::vector<Mood> {
public:
    Trader() = default;
    Trader(const Trader&) = default;
    Trader& operator=(const Trader&) = default;
    virtual ~Trader() = default;

    void vector() {}  // It hides the name of a base.

    void trade(std::int32_t coins) {
        pay(coins);
        deals_[coins].pay(1);
    }

    bool operator==(const Trader&) const = default;

private:
    std::map<std::int32_t, Account> deals_;
};

#pragma pack(push, 1)
struct [[recs::component(relaxed = false)]] Packet {
    char kind = 0;
    double time = 0;
    Point at{};
    std::int32_t ids[2]{};
};
#pragma pack(pop)

struct __attribute__((packed)) Header {
    char kind = 0;
    std::uint32_t length = 0;
};

// A pointer, saved as its place in a table.
struct Texture {
    const char* file;
};
inline constexpr Texture textures[] = {{"none"}, {"grass"}, {"stone"}};

// It has no default constructor, and what it holds cannot be saved.
class Symbol {
public:
    explicit Symbol(std::string text) : text_{std::make_shared<std::string>(std::move(text))} {}
    [[nodiscard]] const std::string& text() const { return *text_; }
    bool operator==(const Symbol& other) const { return text() == other.text(); }
    bool operator<(const Symbol& other) const { return text() < other.text(); }

private:
    std::shared_ptr<const std::string> text_;
};

struct SavedSymbol {
    std::string text;
    Mood mood = Mood::Cross;
};

struct Layer : Symbol {
    Layer() : Symbol{"back"} {}
    explicit Layer(const char* name) : Symbol{name} {}
};

struct Board : std::array<Point, 2> {};

struct [[recs::component]] Sprite {
    const Texture* texture = textures;
    Layer layer;
    std::vector<Symbol> effects;
    std::optional<Symbol> mask;
    Header header;
    std::map<Symbol, Board> boards;
};

struct Tree {
    std::map<char, Tree> branches;
    std::optional<std::int32_t> leaf;
};

struct [[recs::resource]] Calendar {
    std::chrono::sys_time<std::chrono::microseconds> started{};
    std::chrono::duration<double> played{};
    std::chrono::year_month_day day{};
    std::chrono::weekday market{};
    std::priority_queue<std::int32_t> alarms;
    Tree words;
};

}  // namespace library

// Apart from the rest, because their state is not portable between standard libraries.
namespace gambling {
struct [[recs::schema(entity_capacity = 1)]] Schema {};

struct [[recs::resource]] Engines {
    std::mt19937 twister;
    std::mt19937_64 wide;
    std::minstd_rand minimal;
    std::ranlux24 luxury;
    std::knuth_b shuffled;
    struct : std::mt19937 {
    } derived;
};
}  // namespace gambling

namespace fragile {
struct [[recs::schema(entity_capacity = 1)]] Schema {};

struct [[recs::resource]] Choice {
    std::variant<std::int32_t, std::list<std::int32_t>> value;
};
}  // namespace fragile

template <>
struct recs::codec<const library::Texture*> {
    static std::uint8_t encode(const library::Texture* texture) {
        return static_cast<std::uint8_t>(texture - library::textures);
    }
    static const library::Texture* decode(std::uint8_t place) {
        return &library::textures[place % std::size(library::textures)];
    }
};

template <>
struct recs::codec<library::Symbol> {
    static library::SavedSymbol encode(const library::Symbol& symbol) { return {symbol.text()}; }
    static library::Symbol decode(const library::SavedSymbol& saved) { return library::Symbol{saved.text}; }
};
