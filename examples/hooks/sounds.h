// Hooks tie something outside the scene to a component: a sound plays exactly while it is present.
#pragma once

#include <cstdio>

#include "recs/scene.h"

namespace sounds {

struct [[recs::component]] Sound {
    int pitch = 440;
    int ticks_left = 2;
    int voice = 0;
};

struct [[recs::resource]] Mixer {
    int voices_started = 0;
};

[[recs::on_set]] inline void start(Sound& sound, Mixer& mixer) {
    sound.voice = ++mixer.voices_started;
    std::printf("  voice %d starts at %d Hz\n", sound.voice, sound.pitch);
}

[[recs::on_reset]] inline void stop(Sound& sound) {
    std::printf("  voice %d stops\n", sound.voice);
}

// Returning null resets the component.
[[recs::system]] inline Sound* fade(Sound& sound, const Sound& playing) {
    sound.ticks_left = playing.ticks_left - 1;
    return sound.ticks_left > 0 ? &sound : nullptr;
}

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace sounds
