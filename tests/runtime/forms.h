// Each parameter and return form. A tag picks the systems that an entity meets.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "recs/scene.h"

namespace forms {

struct [[recs::component]] Value {
    int number = 1;
};
struct [[recs::component]] Mood {
    int strength = 5;
    struct [[recs::component]] Calm {};
    struct [[recs::component]] Angry {};
};
struct [[recs::component]] Target {
    recs::entity other;
};
struct [[recs::component]] Listed {};
struct [[recs::component]] Hidden {};
struct [[recs::component]] Doubled {};
struct [[recs::component]] Given {};
struct [[recs::component]] Taken {};
struct [[recs::component]] Searched {};
struct [[recs::component]] Chosen {
    bool keep = false;
};

struct [[recs::resource]] Record {
    std::vector<std::array<recs::index, 3>> listed;
    std::vector<recs::entity> handles;
    std::vector<recs::index> searched;
    std::vector<recs::index> values_seen_once;
};

[[recs::system]] inline void list(const Listed&, Hidden&&, recs::index i, recs::cursor rank,
                                  recs::count total, recs::entity self, Record& record) {
    record.listed.push_back({i, rank, total});
    record.handles.push_back(self);
}

[[recs::system]] inline const Value& twice(Value& out, const Value& in, const Doubled&) {
    out.number = &out == &in ? in.number * 2 : -1;
    return out;
}

[[recs::system, recs::after(twice)]] inline const Value& give(Value& out, Value&&, const Given&) {
    out.number += 10;
    return out;
}

[[recs::system]] inline Taken&& take(Taken& taken) {
    return static_cast<Taken&&>(taken);
}

[[recs::system]] inline const Mood::Angry* provoke(Mood::Angry& angry, const Chosen& chosen) {
    return chosen.keep ? &angry : nullptr;
}

[[recs::system]] inline bool search(const Searched&, const Value& value, recs::index i, Record& record) {
    record.searched.push_back(i);
    return value.number != 0;
}

[[recs::system]] inline void hit(const Target& target, recs::view<Mood, recs::without<Hidden>> moods) {
    if (Mood* const mood = moods.try_get<Mood>(target.other)) {
        --mood->strength;
    }
}

[[recs::system, recs::once]] inline void census(const recs::view<const Value>& values, Record& record) {
    record.values_seen_once.push_back(values.size());
}

inline constexpr recs::index capacity = 270'001;
struct [[recs::schema(entity_capacity = capacity)]] Schema {};

}  // namespace forms

namespace meadow {

struct [[recs::component]] Grass {
    recs::index seed = 0;
};

[[recs::system]] inline Grass* sow(Grass& grass, Grass&&, recs::index i) {
    grass.seed += i;
    return &grass;
}

struct [[recs::schema(entity_capacity = 4'099)]] Schema {};

}  // namespace meadow

// Groups, transients, exceptions and the scene pointer.
namespace phases {

enum class Phase { Input = -1, Simulate = 4, Draw = 9 };
struct [[recs::schema(entity_capacity = 201, group_enum = Phase, default_group = Phase::Simulate)]] Schema {};

struct [[recs::component]] Actor {};
struct [[recs::component]] Crowned {};
struct [[recs::component(transient)]] Spark {};

// Lets each test give the systems their behaviour.
struct [[recs::resource]] Script {
    recs::scene<Schema>* scene;
    void (*act)(recs::scene<Schema>& scene, recs::index i);
    std::vector<recs::index> acted;
};
struct [[recs::resource]] Diary {
    std::vector<char> letters;
};
struct [[recs::component]] Brittle {
    bool breaks = false;
};
struct [[recs::component]] Tested {};

[[recs::system(Phase::Draw), recs::once]] inline void draw(Diary& diary) {
    diary.letters.push_back('d');
}

void move(Diary& diary);

[[recs::system, recs::once, recs::after(move)]] inline void collide(Diary& diary) {
    diary.letters.push_back('c');
}

[[recs::system, recs::once]] inline void move(Diary& diary) {
    diary.letters.push_back('m');
}

[[recs::system(Phase::Input), recs::once]] inline void poll(Diary& diary) {
    diary.letters.push_back('p');
}

[[recs::system]] const Crowned& act(Crowned& crowned, const Actor&, recs::index i, Script& script);

[[recs::system]] inline Tested* strain(Tested& tested, const Brittle& brittle,
                                       recs::commands<Actor>& commands) {
    commands.create<Actor>();
    if (brittle.breaks) {
        throw 42;
    }
    return &tested;
}

}  // namespace phases
