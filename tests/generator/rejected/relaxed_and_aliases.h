#include <memory>
#include <mutex>
#include <string>

#include "recs/scene.h"

namespace vendor {
struct Colour { int rgb; };
template <class T> struct Handle { T id; bool valid() const; };
struct Undefined;
}

namespace game {
struct [[recs::schema(entity_capacity = 10)]] Schema {};

struct [[recs::component(relaxed)]] Locked { int value; std::mutex lock; };
struct [[recs::component(relaxed)]] Needy { explicit Needy(int); };
struct [[recs::component(relaxed, fresh = false)]] Stale { std::string text; };
struct [[recs::component]] Owner { std::unique_ptr<int> value; };
struct [[recs::resource(relaxed)]] Picky { explicit Picky(int); };

using Tint [[recs::component]] = vendor::Colour;
using Glow [[recs::resource]] = vendor::Colour;
using Mesh [[recs::component]] = vendor::Handle<int>;
using Name [[recs::component]] = std::string;
using Title [[recs::resource]] = std::wstring;
using Score [[recs::component]] = int;
using Target [[recs::component]] = recs::entity;
using Fixed [[recs::component]] = const vendor::Handle<char>;
using Missing [[recs::component]] = vendor::Undefined;
using Settings [[recs::schema(entity_capacity = 1)]] = vendor::Colour;

struct [[recs::component(saved = false)]] Body { int id; };
struct [[recs::resource]] World { int id; };

[[recs::system]] void by_value(Tint);
[[recs::on_load]] void never(Body&);
[[recs::on_load]] void no_entity(World&, recs::index);
[[recs::on_load]] void writes(recs::view<Body>);
[[recs::on_load, recs::on_set]] void needs_one(World&);
}

namespace other {
struct [[recs::schema(entity_capacity = 10)]] Schema {};
[[recs::system]] void borrow(vendor::Colour&);
}
