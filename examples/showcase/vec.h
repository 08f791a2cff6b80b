#pragma once

#include <cmath>
#include <numbers>

namespace showcase {

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

struct Vec {
    float x = 0, y = 0;

    friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec operator*(Vec a, float scale) { return {a.x * scale, a.y * scale}; }
    friend Vec& operator+=(Vec& a, Vec b) { return a = a + b; }
};

inline float dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

inline float length(Vec v) {
    return std::sqrt(dot(v, v));
}

inline bool within(Vec a, Vec b, float distance) {
    return dot(a - b, a - b) < distance * distance;
}

// Zero stays zero.
inline Vec unit(Vec v) {
    return v * (1 / (length(v) + 1e-6F));
}

inline Vec sideways(Vec v) {
    return {-v.y, v.x};
}

inline Vec at_angle(float radians) {
    return {std::cos(radians), std::sin(radians)};
}

inline Vec mix(Vec from, Vec to, float amount) {
    return from + (to - from) * amount;
}

// Unlike std::clamp, this turns NaN into `low`, so the result is always fit to be an index.
inline float limit(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

}  // namespace showcase
