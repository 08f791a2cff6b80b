// All that the game knows. Lengths are in metres, times in seconds and angles in radians.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "../../showcase/color.h"
#include "../../showcase/random.h"
#include "../../showcase/vec.h"
#include "recs/prefab.h"

namespace tanks {

using showcase::Color;
using showcase::Vec;

inline constexpr std::uint32_t ticks_per_second = 30;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

// Draw runs once a frame, and the others at a fixed rate.
enum class Phase { Command, Sense, Decide, Physics, Fight, Tidy, Draw };

struct [[recs::schema(entity_capacity = 262'144, group_enum = Phase, pure, packed)]] Schema {};

enum class [[recs::component]] Team : std::uint8_t { Neutral, Blue, Red };

inline Team enemy_of(Team team) {
    return team == Team::Red ? Team::Blue : Team::Red;
}

template <class T>
struct Sides {
    T blue{}, red{};

    T& operator[](Team team) { return team == Team::Red ? red : blue; }
    const T& operator[](Team team) const { return team == Team::Red ? red : blue; }
};

struct [[recs::component]] Pose {
    Vec at;
    float angle = 0;
};

// The pose of the tick before. A frame shows a moment between the two.
struct [[recs::component]] LastPose {
    Pose pose;
};

// A unit is a tree: a hull, the turrets on it, and the guns on those.

struct [[recs::component]] Hull {
    float radius = 1.5F;
    float speed = 0;    // Zero makes it a building.
    float turn = 2.5F;  // In a second.
    float armour = 0;   // Taken off each hit.
    float sight = 24;
    bool sees_over_rock = false;
};

struct [[recs::component]] Health {
    float full = 100;
    float points = 100;
};

using Name [[recs::component(relaxed)]] = std::string;

// The name of the unit's file.
struct [[recs::component(relaxed)]] Type {
    std::string name;
};

struct [[recs::component, recs::link(tree, cascade)]] MountedOn {
    recs::entity part;
};

// Where a part sits on the one that carries it.
struct [[recs::component]] Mount {
    Vec offset;
    float angle = 0;
};

struct [[recs::component]] Turret {
    float radius = 0.8F;
    float turn = 3;
};

struct [[recs::component]] Gun {
    float length = 2, width = 0.3F;
    float range = 24;
    float damage = 10;
    float reload = 1;
    float shell_speed = 50;
    float spread = 0.03F;
    float blast = 0;  // Above zero, its shells fly over everything and hurt all enemies this near.
    float wait = 0;
};

// Whom a hull has picked to shoot at. Its parts get a copy.
struct [[recs::component]] Foe {
    recs::entity who;
    Team team = Team::Neutral;
    Vec at;
    Vec velocity;
    float distance = 0;  // From the middle of the hull to the foe's rim, as are all ranges.
};

struct [[recs::component]] Motion {
    Vec velocity;
};

struct [[recs::component]] Throttle {
    float speed = 0;
    float spin = 0;
    bool brakes = false;  // So that those behind do not push it into the enemy.
};

struct Stop {
    Vec at;
    Vec hub;  // The middle of the formation, so that its tanks can share one search for the way.
    bool halts_for_foes = false;
    bool is_detour = false;  // It only leads round something, and may be cut.
};

struct [[recs::component(relaxed)]] Route {
    std::vector<Stop> stops;
    float stalled = 0;
};

struct [[recs::component]] Selected {};

// A squad is an entity, and its tanks link to it.

struct [[recs::component]] Squad {
    std::uint32_t size = 0;
    Vec centre;
    float pace = 0;  // That of its slowest tank.
    Vec goal;
};

struct [[recs::component, recs::link]] InSquad {
    recs::entity squad;
};

// On a squad. As a link, it goes by itself when the quarry dies.
struct [[recs::component, recs::link]] Hunting {
    recs::entity quarry;
};

struct [[recs::component(relaxed)]] Factory {
    std::vector<std::string> queue;  // Types that are paid for.
    float progress = 0;              // Of the first, from 0 to 1.
    Vec rally;
    std::uint32_t built = 0;
};

// What a factory asks for a unit. A type without one cannot be built.
struct [[recs::component(relaxed)]] Offer {
    int credits = 100;
    float seconds = 4;
    std::string hint;
};

struct [[recs::component]] Depot {
    float hold = 0;  // From -1 when it is Red's to 1 when it is Blue's.
};

// In a map, it stands for this many units of a type.
struct [[recs::component(relaxed)]] Army {
    std::string type;
    int count = 1;
};

// Which part of a route an order is for.
enum class Leg { All, First, Added };

struct [[recs::event]] Order {
    Vec goal;
    bool halts_for_foes = false;
    Leg leg = Leg::All;
};

struct [[recs::event(relaxed)]] Purchase {
    std::string type;
};

struct [[recs::event]] Hit {
    float damage = 0;
    Vec from;
};

struct [[recs::event]] Blast {
    Vec at;
    float size = 0;
};

enum class Outcome { Undecided, Won, Lost };

struct [[recs::resource]] Match {
    std::uint64_t seed = 0;
    std::uint32_t ticks = 0;
    Outcome outcome = Outcome::Undecided;
    std::uint32_t last_tick = 0;  // The one that decided it.
};

// Not in Match, so that a load neither starts nor ends a pause.
struct [[recs::resource(saved = false)]] Pause {
    bool on = false;
};

struct [[recs::resource]] Economy {
    Sides<int> credits{300, 300};
    Sides<int> income{8, 8};  // In a second.
    int depot_income = 4;
};

// The sides that the computer plays.
struct [[recs::resource]] Autopilot {
    Sides<bool> plays{false, true};
};

struct Design {
    recs::prefab<Schema> prefab;
    std::optional<Offer> offer;
};

struct [[recs::resource(saved = false)]] Designs {
    std::map<std::string, Design> by_type;
};

// The condition of every system that a pause stops. Orders can still be given.
inline bool running(const Pause& pause) {
    return !pause.on;
}

inline bool new_second(const Match& match) {
    return match.ticks % ticks_per_second == 0;
}

// True once in `period` ticks. Entities take turns, which spreads slow work evenly.
inline bool has_turn(recs::entity self, const Match& match, std::uint32_t period) {
    return (match.ticks + self.index()) % period == 0;
}

// Random numbers that depend on no other entity, so a system can draw them on any thread.
inline showcase::Random dice_of(recs::entity self, const Match& match) {
    return showcase::stream(showcase::stream(match.seed, match.ticks).state, self.bits());
}

inline float angle_of(Vec direction) {
    return std::atan2(direction.y, direction.x);
}

// The shorter way round.
inline float turn_between(float from, float to) {
    return std::remainder(to - from, showcase::full_turn);
}

// The place of the nth tank in a round formation.
inline Vec formation_place(std::uint32_t n) {
    constexpr float golden_angle = 2.39996F;
    const auto rank = static_cast<float>(n);
    return showcase::at_angle(rank * golden_angle) * (2.5F * std::sqrt(rank));
}

}  // namespace tanks
