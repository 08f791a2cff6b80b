#pragma once

#include <string>

#include "recs/scene.h"

namespace farm {

struct [[recs::schema(entity_capacity = 1'000)]] Schema {};

struct [[recs::component]] Crop {
    [[recs::was("age")]] int days = 0;  // A save from before the rename still loads.
};
struct [[recs::resource]] Farmer {
    std::string name;
    recs::entity favourite;
};

[[recs::system]] inline void grow(Crop& crop) {
    ++crop.days;
}

}  // namespace farm
