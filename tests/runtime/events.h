// Commands and hooks.
#pragma once

#include <string>
#include <vector>

#include "recs/scene.h"

namespace orders {

enum class Phase { Early, Middle, Late };
struct [[recs::schema(entity_capacity = 67, group_enum = Phase)]] Schema {};

struct [[recs::component]] Note {
    int text = 7;
};
struct [[recs::component(transient)]] Flash {};
struct [[recs::component]] Writer {};
struct [[recs::component]] Killer {
    recs::entity victim;
};
struct [[recs::component]] Latecomer {};

struct [[recs::resource]] Seen {
    std::vector<int> notes;
    recs::index in_early;
    recs::index in_middle;
};

[[recs::on_set]] inline void noted(Note& note, Seen& seen) {
    seen.notes.push_back(note.text);
}

void write_first(const Writer&, recs::index i, recs::commands<Note>& commands);

[[recs::system, recs::after(write_first)]] inline void write_second(const Writer&, recs::index i,
                                                                    recs::commands<Note>& commands) {
    commands.create(Note{200 + static_cast<int>(i)});
}

[[recs::system]] inline void write_first(const Writer&, recs::index i, recs::commands<Note>& commands) {
    commands.create(Note{100 + static_cast<int>(i)});
    commands.create<Note>();
}

[[recs::system]] inline void kill(const Killer& killer, recs::entity self,
                                  recs::commands<Note, Killer>& commands) {
    commands.destroy(killer.victim);
    commands.create(Note{1});
    commands.set<Note>(killer.victim, {2});
    commands.reset<Note>(killer.victim);
    commands.destroy(killer.victim);
    commands.reset<Killer>(self);
}

[[recs::system, recs::once, recs::after(write_second)]] inline void look_early(recs::view<const Note> notes,
                                                                               Seen& seen) {
    seen.in_early = notes.size();
}

[[recs::system(Phase::Middle), recs::once]] inline void look_later(recs::view<const Note> notes, Seen& seen) {
    seen.in_middle = notes.size();
}

[[recs::system(Phase::Late)]] inline void flash(const Latecomer&, recs::entity self,
                                                recs::commands<Flash>& commands) {
    commands.set<Flash>(self);
}

}  // namespace orders

namespace watched {

struct [[recs::schema(entity_capacity = 67, pure)]] Schema {};

struct [[recs::component]] Door {
    int width = 1;
    struct [[recs::component]] Open {
        struct [[recs::component]] Wide {};
    };
    struct [[recs::component]] Shut {};
};
struct [[recs::component(transient)]] Knock {};
struct [[recs::component]] Draught {};
struct [[recs::component]] Trap {};
struct [[recs::component]] Purse {};

// Points outside the scene, so that it can be read after the scene's destructor.
struct [[recs::resource]] Log {
    std::string* text;
};
struct [[recs::resource]] Backstage {
    recs::scene<Schema>* scene;
    void (*meddle)(recs::scene<Schema>& scene);
};

[[recs::on_set]] inline void built(Door& door, recs::index i, const Log& log) {
    *log.text += "+door" + std::to_string(i) + ":" + std::to_string(door.width) + " ";
}

[[recs::on_reset]] inline void razed(Door&, recs::entity self, recs::view<const Door> doors, const Log& log) {
    *log.text += doors.contains(self) ? "-door " : "-door(too late) ";
}

[[recs::on_set]] inline void opened(Door::Open&, recs::entity self, recs::view<const Door::Open> open,
                                    const Log& log) {
    *log.text += open.contains(self) ? "+open " : "+open(too early) ";
}

[[recs::on_reset]] inline void closed(Door::Open&, const Log& log) {
    *log.text += "-open ";
}

[[recs::on_set]] inline void widened(Door::Open::Wide&, const Log& log) {
    *log.text += "+wide ";
}

[[recs::on_reset]] inline void narrowed(Door::Open::Wide&, const Log& log) {
    *log.text += "-wide ";
}

[[recs::on_reset]] inline void faded(Knock&, const Log& log) {
    *log.text += "-knock ";
}

[[recs::on_reset]] inline void dropped(Purse&, const Backstage& backstage) {
    backstage.meddle(*backstage.scene);
}

[[recs::on_set]] inline void sprung(Trap&, const Backstage& backstage) {
    backstage.meddle(*backstage.scene);
}

// Shut has no hook of its own, but it displaces components that have.
[[recs::system]] inline const Door::Shut& slam(Door::Shut& shut, const Draught&) {
    return shut;
}

}  // namespace watched
