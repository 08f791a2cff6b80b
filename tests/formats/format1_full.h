// The input of format1_full.recs.h, which has every word of header format 1. Neither may ever change.
//
// The systems compute with integers only, and each gives a whole value to a component that it adds.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "recs/scene.h"

#define FORMAT1_CHUNKS 3
#define FORMAT1_ONCE [[recs::system, recs::once]]

namespace format1_full {

// Both schemas hold a Point, and format1.h has a type with the same table.
struct Point {
    int x = 0, y = 0;
};

enum class Coat : std::uint8_t { Brown, White = 4 };
enum class Serial : std::uint32_t {};
enum Gait : int { Walk = -1, Trot };

struct Nothing {};

struct Branded {
    std::uint16_t brand = 600;
};

template <class T>
struct Range {
    T low{}, high{};
};

struct Collar : Branded {
    [[recs::was("length")]] std::int8_t size = -3;
};

// Groups, and systems that are pure by default.
namespace herd {

enum class Group { Move = 2, Sense = -1, Idle = 3, Tally = 7 };
inline constexpr int chunk = 4096;

struct [[recs::schema(.entity_capacity = chunk * FORMAT1_CHUNKS + 5, group_enum = Group,
                      default_group = Group::Move, pure)]] Schema {};

struct [[recs::component, recs::was("Place", "Spot")]] Position {
    Point at;
};

struct [[recs::component]] Velocity {
    int dx = 1, dy = 0;
};

struct [[recs::component(transient = false, saved = true)]] Energy {
    [[recs::was("hp"), recs::was("life")]] int points = 20;
};

struct [[recs::component]] Rank {
    std::uint32_t place = 0, of = 0;
};

struct [[recs::component]] Follows {
    recs::entity leader;
};

struct [[recs::component]] Hungry {
    int tick = 0;
};

struct [[recs::component]] Well {
    int water = 0;
};

struct [[recs::component]] Tame {};

struct [[recs::component(transient)]] Bite {
    int depth = 0;
};

struct [[recs::component(transient)]] Fed {};

struct [[recs::component, recs::was("Temper")]] Mood {
    struct [[recs::component]] Calm {};
    struct [[recs::component]] Afraid {
        struct [[recs::component]] Frozen {};
        struct [[recs::component, recs::was("Mood::Afraid::Running")]] Fleeing {
            int since = 0;
        };
    };
    int nerve = 2;
};

// Every kind of field that a component can save.
struct [[recs::component]] Looks {
    bool horned = true;
    char initial = 'e';
    std::int64_t birth = -5'000'000'000;
    std::uint64_t genes = 0xfedc'ba98'7654'3210;
    [[recs::was("marks")]] unsigned spots : 3 = 5;
    signed int lean : 4 = -2;
    float height = 1.5F;
    double weight = -0.25;
    Coat coat = Coat::White;
    Serial serial{77};
    Gait gait = Walk;
    short scars[2][2] = {{1, 2}, {3, 4}};
    std::array<Point, 2> horns{{{5, 6}, {7, 8}}};
    Range<short> ages{1, 9};
    Collar collar;
    Nothing nothing;
    struct {
        int left = 10, right = 11;
    } ears;
};

enum class Shade { Dark, Black = Dark, Light };

union Word {
    std::uint8_t low;
    std::uint32_t whole;
};

class Sealed {
public:
    [[nodiscard]] int code() const { return code_; }

private:
    int code_ = 42;
};

// Unions, enumerators that share a value, and what has no portable value.
struct [[recs::component(saved = false)]] Sketch {
    struct [[recs::component]] Inked {};
    union {
        int stroke = 3;
        unsigned pattern;
    };
    Word word{};
    Shade shade = Shade::Black;
    Sealed sealed;
};

struct [[recs::resource, recs::was("Time")]] Clock {
    int tick = 0;
};

struct [[recs::resource]] Trough {
    int water = 0;
};

// Kept by the hooks.
struct [[recs::resource]] Census {
    int living = 0, hungry = 0, afraid = 0;
    int mood_flips = 0, wells_seen = 0;
    std::uint64_t born_indices = 0, dead_generations = 0;
};

struct [[recs::resource]] Report {
    int content = 0, fed = 0, slain = 0;
};

struct Reading {
    int water = 0, lean = 0;
};

struct [[recs::resource]] Diary {
    std::string title = "herd";
    std::vector<std::pair<Coat, Reading>> entries;
    std::pair<Range<int>, std::vector<int>> levels;
};

struct [[recs::resource(saved = false)]] Host {
    recs::scene<Schema>* scene = nullptr;
    std::map<int, int> slain_by_tick;
};

// A function hides this type's name, so the generated header must say `struct`.
struct [[recs::resource]] weather {
    int wind = 1;
};
inline int weather(int tick) {
    return tick % 3 - 1;
}

[[recs::system(Group::Sense), recs::once]] inline void dawn(Clock& clock, Trough& trough,
                                                            struct weather& today) {
    ++clock.tick;
    trough.water = 40;
    today.wind = weather(clock.tick);
}

[[recs::system(Group::Sense)]] inline const Rank& enrol(Rank& out, Rank&&, const Energy&) {
    out = {};
    return out;
}

[[recs::system(Group::Sense)]] inline const Bite* bite(Bite& out, const Energy&, recs::index i,
                                                       const Clock& clock) {
    out = {3 + static_cast<int>(i % 4)};
    return (static_cast<int>(i) + clock.tick) % 5 == 1 ? &out : nullptr;
}

[[recs::system(Group::Sense)]] inline Hungry* hunger(Hungry& out, const Energy& energy, const Clock& clock) {
    out = {clock.tick};
    return energy.points < 10 ? &out : nullptr;
}

[[recs::system(Group::Sense)]] inline void follow(Velocity& velocity, const Follows& follows,
                                                  const recs::view<const Position>& others) {
    const Position* leader = others.try_get<Position>(follows.leader);
    velocity.dy = leader != nullptr ? leader->at.x % 3 : -1;
}

[[recs::system]] inline void drift(Velocity& velocity, const struct weather& today) noexcept {
    velocity.dx += today.wind;
}

constexpr void move [[recs::system]] (Position& position, const Velocity& velocity) {
    position.at.x += velocity.dx;
    position.at.y += velocity.dy;
}

[[recs::system, recs::before(suffer, drink)]] inline void tire(Energy& energy, Tame&&) {
    --energy.points;
}

[[recs::system]] inline void suffer(Energy& energy, const Bite& bite) {
    energy.points -= bite.depth;
}

[[recs::system, recs::after(suffer), recs::after(tire)]] inline bool drink(Energy& energy, const Hungry&,
                                                                           Trough& trough) {
    energy.points += 2;
    return --trough.water > 0;
}

[[recs::system]] inline const Fed& graze(Fed& out, const Tame&, Bite&&) {
    return out;
}

[[recs::system]] inline const Mood::Afraid::Fleeing& flee(Mood::Afraid::Fleeing& out, const Mood& mood,
                                                          const Bite&, const Clock& clock) {
    out = {clock.tick + mood.nerve};
    return out;
}

[[recs::system]] inline Follows&& stray(Follows& follows, const Hungry&) {
    return std::move(follows);  // NOLINT(performance-move-const-arg)
}

// Two in three leave an heir.
[[recs::system]] inline void starve(recs::entity self, const Energy& energy, const Position& position,
                                    recs::commands<Position, Velocity, Energy, Mood::Calm>& later) {
    if (energy.points > 0) {
        return;
    }
    later.destroy(self);
    if (self.index() % 3 != 2) {
        later.create(position, Velocity{}, Energy{12}, Mood::Calm{});
    }
}

// Destroys a tame entity with a bite of 6, through the scene pointer. Defined by the test.
[[recs::system]] void slay(recs::entity self, const Bite& bite, const Tame&, const Clock& clock,
                           Report& report, Host& host);

inline namespace evening {

inline constexpr Group last = Group::Tally;

[[recs::system(last)]] inline void rank(Rank& rank, recs::cursor cursor, recs::count count) {
    rank = {static_cast<std::uint32_t>(cursor), static_cast<std::uint32_t>(count)};
}

}  // namespace evening

[[using recs: system(Group::Tally), once]] inline void
survey(Report& report, recs::view<const Energy, recs::with<Tame>, recs::without<Hungry>> content,
       recs::view<recs::with<Fed>> fed) {
    report.content = static_cast<int>(content.size());
    report.fed = static_cast<int>(fed.size());
}

FORMAT1_ONCE inline void rain(recs::view<Well>& wells, const Clock& clock) {
    wells.each([&](Well& well) { well.water += clock.tick; });
}

[[recs::system(Group::Tally), recs::impure]] inline void note(const Well& well, const Looks& looks,
                                                              Diary& diary) {
    diary.entries.emplace_back(looks.coat, Reading{well.water, looks.lean});
    diary.levels.first.high = well.water;
    diary.levels.second.push_back(well.water);
}

// The last group's commands are applied after the transients are reset.
[[recs::system(Group::Tally)]] inline void settle(recs::entity self, const Mood::Afraid::Fleeing& fleeing,
                                                  const Clock& clock,
                                                  recs::commands<Mood::Calm, Tame, Bite>& later) {
    if (clock.tick >= fleeing.since) {
        later.set<Mood::Calm>(self);
        later.reset<Tame>(self);
        later.set<Bite>(self, {1});
    }
}

[[recs::system(Group::Tally)]] inline void dry_up(recs::entity self, const Well& well,
                                                  recs::commands<>& later) {
    if (well.water < 0) {
        later.destroy(self);
    }
}

[[recs::on_set]] inline void arrive(Energy&, recs::index i, Census& census) {
    ++census.living;
    census.born_indices += i;
}

[[recs::on_reset]] inline void leave(const Energy&, recs::entity self, Census& census) {
    --census.living;
    census.dead_generations += self.generation();
}

[[recs::on_set]] inline void crave(const Hungry&, Census& census,
                                   recs::view<const Well, recs::without<Energy>> wells) {
    ++census.hungry;
    census.wells_seen += static_cast<int>(wells.size());
}

[[recs::on_reset]] inline void sate(const Hungry&, Census& census, const Clock&,
                                    const recs::view<recs::with<Well>>& wells) {
    --census.hungry;
    census.wells_seen -= static_cast<int>(wells.size());
}

[[recs::on_set]] inline void startle(const Mood::Afraid&, Census& census) {
    ++census.afraid;
}

[[recs::on_reset]] inline void soothe(const Mood::Afraid&, Census& census) {
    --census.afraid;
}

[[recs::on_set, recs::on_reset]] inline void flip(const Mood::Calm&, Census& census) {
    ++census.mood_flips;
}

}  // namespace herd

// No groups, hooks or commands, and systems that are impure by default.
namespace fence {

struct [[recs::schema(entity_capacity = 70)]] Schema {};

struct [[recs::component]] Post {
    Point at;
};

struct [[recs::resource]] Wire {
    int length = 0;
};

// It only rejects, so it visits every slot.
[[recs::system, recs::pure]] inline const Post& plant(Post& out, Post&&, recs::index i) {
    out = {{static_cast<int>(i), 0}};
    return out;
}

[[recs::system]] inline void measure(const Post& post, Wire& wire) {
    wire.length += post.at.x;
}

}  // namespace fence

// Every list is empty.
namespace blank {

struct [[recs::schema(entity_capacity = 1)]] Schema {};

}  // namespace blank

}  // namespace format1_full
