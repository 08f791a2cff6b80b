// Relaxed types, marked aliases and enums, private members, codecs and on_load hooks.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <variant>

#include "recs/scene.h"

namespace vendor {
struct Colour {
    unsigned char r, g, b, a;
};

template <class T>
class Box {
    T content_{};

public:
    [[nodiscard]] const T& content() const { return content_; }
};

// No code can name the private members of these, or none should.
class Object {
    [[maybe_unused]] int id_ = 0;
};
namespace audio {
class Object {
    [[maybe_unused]] int channel_ = 0;
};
}  // namespace audio
class Movie : public Object, public audio::Object {};
struct Both : std::map<int, Colour>, std::map<char, Colour> {};
class Json {
    union Value {
        std::string* text;
        long long number;
    };
    [[maybe_unused]] Value value_{};
};
class Device {
    [[maybe_unused]] int only_in_debug_builds_ = 0;
};

struct alignas(16) Gravity {};
inline Gravity gravity;

struct Font;
struct FontName {
    std::string family;
};
}  // namespace vendor

template <>
struct recs::codec<vendor::Font*> {
    static vendor::FontName encode(vendor::Font*);
    static vendor::Font* decode(const vendor::FontName&);
};

namespace game {
struct [[recs::schema(entity_capacity = 10)]] Schema {};

using Tint [[recs::component]] = vendor::Colour;
using Crate [[recs::component(relaxed), recs::was("Box")]] = vendor::Box<vendor::Colour>;
enum class [[recs::component]] Team { Red, Blue };

struct [[recs::component(relaxed)]] Sign : std::string {
    vendor::Font* font = nullptr;
    std::map<int, std::variant<Team, vendor::Colour>> marks;
    std::shared_ptr<int> shared;

    enum class [[recs::component]] Shade { Light, Dark };
};

struct [[recs::component(relaxed, saved = false)]] Driver {
    recs::ref<Schema> car;
};

#pragma pack(push, 1)
struct [[recs::component]] Packet {
    char kind;
    int length;
};
#pragma pack(pop)

[[recs::system, recs::pure]] inline void fade(Tint&, const Team&) {}
[[recs::system, recs::pure]] inline void steer(const Driver&) {}
[[recs::on_load]] inline void reopen(recs::commands<Driver>&) {}
[[recs::on_load, recs::on_set]] inline void repaint(Sign&, recs::index) {}
}  // namespace game

namespace tools {
struct [[recs::schema(entity_capacity = 10, relaxed)]] Schema {};
struct [[recs::resource]] Project {
    vendor::Movie movie;
    vendor::Both both;
    vendor::Json settings;
    vendor::Gravity& gravity = vendor::gravity;
};
using Screen [[recs::resource(saved = false)]] = vendor::Device;
using Background [[recs::resource]] = vendor::Colour;
}  // namespace tools
