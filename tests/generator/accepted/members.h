// Unions, bit-fields, SIMD, templates and the standard library inside components and resources.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "recs/scene.h"

namespace game {
struct [[recs::schema(entity_capacity = 9)]] Schema {};

enum class Mood : std::uint8_t { Calm, Angry };
typedef struct { short low, high; } Range;
using float4 = float __attribute__((vector_size(16)));
template <class T> struct Base { [[recs::was("old")]] T inherited; };
template <class T, int N = 2> struct Derived : Base<T> { T own[N]; };
class Opaque { [[maybe_unused]] int hidden = 0; };
union Partial { char small; std::int64_t large; };
template <class T> struct Link { recs::scene<T>* scene; };

struct [[recs::component]] Bits { unsigned low : 3; unsigned : 5; bool flag : 1; Mood mood : 8; };
struct [[recs::component]] Overlaid { union { float number; std::uint32_t bits; }; Partial partial; };
struct [[recs::component]] alignas(64) Wide { float4 lanes; };
struct [[recs::component]] Nested {
    std::array<Range, 2> ranges[2];
    Derived<float> floats;
    Derived<std::int64_t, 3> integers;
    struct { char letter; enum { Off, On } state; } unnamed;
    Opaque opaque;
};

struct Entry { std::string name; };
struct [[recs::resource]] Owning { std::vector<std::pair<int, std::vector<Entry>>> table; std::string title; };
struct [[recs::resource(saved = false)]] Mapped { std::map<int, int> map; };
struct [[recs::resource(saved = false)]] Linked { std::vector<std::shared_ptr<Link<Schema>>> links; };
}
