// Voices that live outside the scene, and are made again after a load.
#pragma once

#include <memory>
#include <string>

#include "recs/scene.h"

namespace choir {
struct [[recs::schema(entity_capacity = 100)]] Schema {};

struct [[recs::component]] Singer {
    int pitch = 0;
};

struct [[recs::component(relaxed, saved = false)]] Voice {
    std::unique_ptr<int> pitch;
};

struct [[recs::component]] Heard {};

struct [[recs::resource(saved = false)]] Hall {
    std::string log;
};

[[recs::on_set, recs::on_load]] inline void warm_up(const Singer& singer, recs::entity self, Hall& hall,
                                                    recs::commands<Voice>& later) {
    hall.log += std::to_string(singer.pitch);
    later.set(self, Voice{std::make_unique<int>(singer.pitch)});
}

[[recs::on_load]] inline void open(Hall& hall, recs::view<const Singer> singers) {
    hall.log = "open for " + std::to_string(singers.size()) + ": ";
}

[[recs::on_set]] inline void hear(Voice&, recs::entity self, recs::commands<Heard>& later) {
    later.set<Heard>(self);
}
}  // namespace choir
