// Has each kind of thing that a scene keeps between ticks along with the code for it.
#pragma once

#include <chrono>
#include <string>

#include "recs/prefab.h"
#include "recs/scene.h"

namespace farm {

struct [[recs::schema(entity_capacity = 1000)]] Schema {};

enum class Kind { Hen, Goat };

struct [[recs::component]] Animal {
    Kind kind = Kind::Hen;
    std::chrono::seconds age{};
};

using Name [[recs::component(relaxed)]] = std::string;

// Its private pointer cannot be saved, so a write is found by comparing with a copy.
class [[recs::component(relaxed, saved = false)]] Brand {
public:
    std::string text;

    bool operator==(const Brand&) const = default;

private:
    [[maybe_unused]] const void* iron_ = nullptr;
};

struct [[recs::component, recs::link(tree, cascade)]] Follows {
    recs::entity leader;
};

struct [[recs::event(relaxed)]] Call {
    std::string text;
};

struct [[recs::resource]] Diary {
    std::string heard;
    int brandings = 0;
};

struct [[recs::resource(saved = false)]] Breeds {
    recs::prefab<Schema> hen;
};

[[recs::system, recs::pure]] inline void grow(Animal& animal) {
    ++animal.age;
}

[[recs::system]] inline void note_brand(const Brand&, recs::changed<Brand>, Diary& diary) {
    ++diary.brandings;
}

[[recs::system]] inline void stray(recs::entity self, const Follows&, recs::commands<Follows>& later) {
    later.reset<Follows>(self);
}

[[recs::system, recs::once]] inline void listen(Diary& diary, recs::events<Call> calls) {
    for (auto [target, call] : calls) {
        diary.heard += call.text;
    }
}

}  // namespace farm
