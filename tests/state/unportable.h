// Types that cannot be saved, and do not say so.
#pragma once

#include <map>
#include <string>

#include "recs/scene.h"

namespace mapped {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
struct [[recs::resource]] Index {
    std::map<int, const char*> entries;
};
}  // namespace mapped

namespace secret {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
class Key {
    [[maybe_unused]] long double bits_ = 0;
};
struct [[recs::component]] Lock {
    Key key;
};
}  // namespace secret

namespace pointing {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
struct [[recs::resource]] Slot {
    union {
        char letter;
        void* address;
    };
};
}  // namespace pointing

namespace owning {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
union Text {
    Text() : letters{} {}
    Text(const Text&) : letters{} {}
    Text& operator=(const Text&) { return *this; }
    ~Text() {}

    char letters[64];
    std::string string;
};
struct [[recs::resource]] Note {
    Text text;
};
}  // namespace owning
