// Systems that watch for changes, and every route to one.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <unordered_set>
#include <vector>

#include "recs/scene.h"

namespace changes {

enum class Group { Simulate, Draw };
struct [[recs::schema(entity_capacity = 10'000, group_enum = Group, pure)]] Schema {};

struct [[recs::component]] Health {
    float points = 100;
};
struct [[recs::component]] Poison {
    float dose = 1;
};
struct [[recs::component]] Cure {
    float dose = 1;
};
struct [[recs::component]] Healer {
    recs::entity patient;
    float dose = 0;
};
struct [[recs::component]] Level {
    int value = 0;
};
struct [[recs::component(transient)]] Flash {};

// One for each way to compare.
struct [[recs::component]] Padded {
    char letter = 'a';
    double number = 0;
};
struct [[recs::component(relaxed)]] Label {
    std::string text;
    std::unordered_set<int> tags;
};
struct [[recs::component(relaxed, saved = false)]] Pointer {
    const int* target = nullptr;
};
struct [[recs::component(relaxed, saved = false)]] Shared {
    std::shared_ptr<int> value;
    bool operator==(const Shared&) const = default;
};
struct [[recs::component(relaxed, saved = false)]] Action {
    std::function<void()> call;
};

// Their traits claim an == and a copy that do not compile.
using Actions [[recs::component(relaxed, saved = false)]] = std::vector<std::function<void()>>;
struct [[recs::component(relaxed, saved = false)]] Bag {
    std::vector<std::unique_ptr<int>> items;
    bool operator==(const Bag&) const = default;
};

using indices = std::vector<recs::index>;
struct [[recs::resource(saved = false)]] Seen {
    indices added, changed, removed, drawn, flashed;
};
struct [[recs::resource(saved = false)]] Compared {
    std::string names;
};
struct [[recs::resource]] Screen {
    bool visible = true;
};

[[recs::system]] inline void poison(Health& health, const Poison& by) {
    health.points -= by.dose;
}
[[recs::system, recs::after(poison)]] inline void cure(Health& health, const Cure& by) {
    health.points += by.dose;
}

[[recs::system, recs::after(cure)]] inline void heal(const Healer& healer, recs::view<Health> patients) {
    if (Health* health = patients.try_get<Health>(healer.patient)) {
        health->points += healer.dose;
    }
}

[[recs::system]] inline void on_added(recs::index i, recs::added<Health>, Seen& seen) {
    seen.added.push_back(i);
}
[[recs::system]] inline void on_changed(recs::index i, recs::changed<Health>, Seen& seen) {
    seen.changed.push_back(i);
}
[[recs::system]] inline void on_removed(recs::entity e, recs::removed<Health>, Seen& seen) {
    seen.removed.push_back(e.index());
}
[[recs::system]] inline void on_flash_over(recs::index i, recs::removed<Flash>, Seen& seen) {
    seen.flashed.push_back(i);
}

inline bool visible(const Screen& screen) {
    return screen.visible;
}

[[recs::system(Group::Draw), recs::run_if(visible)]] inline void draw(recs::index i, recs::changed<Health>,
                                                                      Seen& seen) {
    seen.drawn.push_back(i);
}

[[recs::system]] inline void level_up(Level& level, recs::changed<Level>) {
    ++level.value;
}

[[recs::system]] inline void scribble(Padded&, Label*, Pointer*, Shared*, Action*, recs::with<Poison>) {}
[[recs::system]] inline void padded(recs::changed<Padded>, Compared& seen) {
    seen.names += "padded ";
}
[[recs::system]] inline void label(recs::changed<Label>, Compared& seen) {
    seen.names += "label ";
}
[[recs::system]] inline void pointer(recs::changed<Pointer>, Compared& seen) {
    seen.names += "pointer ";
}
[[recs::system]] inline void shared(recs::changed<Shared>, Compared& seen) {
    seen.names += "shared ";
}
[[recs::system]] inline void action(recs::changed<Action>, Compared& seen) {
    seen.names += "action ";
}

[[recs::system]] inline void hoard(recs::changed<Actions>, recs::changed<Bag>, Compared& seen) {
    seen.names += "hoard ";
}

[[recs::system]] inline void adopt(Healer& healer, recs::changed<Healer>, recs::with<Level>,
                                   recs::commands<Cure>& later) {
    healer.patient = later.create<Cure>();
}

}  // namespace changes

namespace packed_changes {

struct [[recs::schema(entity_capacity = 1'000, packed)]] Schema {};

struct [[recs::component]] Health {
    int points = 0;
};
struct [[recs::component]] Armour {};
struct [[recs::resource(saved = false)]] Seen {
    std::vector<recs::entity> changed, removed;
};

[[recs::system]] inline void on_changed(recs::entity e, recs::changed<Health>, Seen& seen) {
    seen.changed.push_back(e);
}
[[recs::system]] inline void on_removed(recs::entity e, recs::removed<Armour>, Seen& seen) {
    seen.removed.push_back(e);
}

}  // namespace packed_changes
