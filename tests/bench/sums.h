// A float sum, a bounding box, and a sum that is bound by computing.
#pragma once

#include <algorithm>

#include "recs/scene.h"

namespace sums {

struct [[recs::component]] Position {
    float x = 0, y = 0;
};
struct [[recs::resource]] Total {
    float value = 0;
};
struct [[recs::resource]] Box {
    float left = 1e9F, top = 1e9F, right = -1e9F, bottom = -1e9F;
};

inline double weight(const Total& total) {
    return total.value;
}
inline double weight(const Box& box) {
    return (box.right - box.left) * (box.bottom - box.top);
}

inline void merge(Total& total, const Total& part) {
    total.value += part.value;
}

inline void merge(Box& total, const Box& part) {
    total = {std::min(total.left, part.left), std::min(total.top, part.top),
             std::max(total.right, part.right), std::max(total.bottom, part.bottom)};
}

inline void add_to(Total& total, const Position& position) {
    total.value += position.x;
}
inline void add_to(Box& box, const Position& position) {
    merge(box, {position.x, position.y, position.x, position.y});
}

[[recs::system]] inline void sum(const Position& position, recs::reduce<Total, merge>& total) {
    add_to(*total, position);
}
[[recs::system]] inline void bound(const Position& position, recs::reduce<Box, merge>& box) {
    add_to(*box, position);
}

[[recs::system]] inline void sum_orbits(const Position& start, recs::reduce<Total, merge>& total) {
    Position position = start;
    for (int step = 0; step < 8; ++step) {
        const float scale = 1 / (1 + position.x * position.x + position.y * position.y);
        position = {(position.y + 1) * scale, (position.x - 2) * scale};
    }
    add_to(*total, position);
}

struct [[recs::schema(entity_capacity = 1 << 20, pure)]] Schema {};

}  // namespace sums
