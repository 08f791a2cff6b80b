// Two versions of one game with events and watchers. talk.save was written by the first.
#pragma once

#include <string>
#include <vector>

#include "recs/scene.h"

namespace first_version {

enum class Group { Simulate, Draw };
struct [[recs::schema(entity_capacity = 500, group_enum = Group, packed)]] Schema {};

struct [[recs::component]] Health {
    int points = 0;
};
struct [[recs::component]] Armour {};
struct [[recs::component]] Spawner {
    recs::entity last;
};
struct [[recs::event(relaxed, keep = 3)]] Say {
    std::string text;
};
struct [[recs::event]] Ping {};
struct [[recs::resource(saved = false)]] Log {
    std::string text;
};

[[recs::system]] inline void spawn(Spawner& spawner, recs::commands<Armour>& later, recs::send<Say>& said) {
    if (spawner.last == recs::null) {
        spawner.last = later.create();
        said.to(spawner.last, {"welcome"});
    }
}

[[recs::system]] inline void hear(recs::inbox<Say> said, Log& log) {
    log.text += "hear " + said.front().text + '\n';
}

[[recs::system(Group::Draw), recs::once]] inline void show(recs::events<Say> said, recs::events<Ping> pings,
                                                           Log& log) {
    for (const auto [target, say] : said) {
        log.text += "show " + say.text + '\n';
    }
    log.text += std::to_string(pings.size()) + " pings\n";
}

[[recs::system(Group::Draw)]] inline void bar(const Health& health, recs::changed<Health>, Log& log) {
    log.text += "bar " + std::to_string(health.points) + '\n';
}

[[recs::system(Group::Draw)]] inline void bare(const Health& health, recs::removed<Armour>, Log& log) {
    log.text += "bare " + std::to_string(health.points) + '\n';
}

}  // namespace first_version

// It is no longer packed. It has renamed and lost types, and has lost and gained systems.
namespace second_version {

struct [[recs::schema(entity_capacity = 500)]] Schema {};

struct [[recs::component, recs::was("Health")]] Life {
    int points = 0;
};
struct [[recs::component]] Armour {};
struct [[recs::component]] Spawner {
    recs::entity last;
};
struct [[recs::event(relaxed), recs::was("Say")]] Speech {
    int volume = 5;
    std::string text;
};
struct [[recs::resource(saved = false)]] Log {
    std::string text;
    int spawners = 0;
};

[[recs::system]] inline void hear(recs::inbox<Speech> said, Log& log) {
    log.text += "hear " + said.front().text + ' ' + std::to_string(said.front().volume) + '\n';
}

[[recs::system]] inline void bar(const Life& life, recs::changed<Life>, Log& log) {
    log.text += "bar " + std::to_string(life.points) + '\n';
}

[[recs::system]] inline void count(recs::added<Spawner>, Log& log) {
    ++log.spawners;
}

}  // namespace second_version
