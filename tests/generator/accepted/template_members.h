// Types that Clang instantiates only when some code needs them. WITH_BODIES adds such code, which must not
// change the generated header.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "recs/scene.h"

// GCC takes a member enum that is defined outside its template for an extension.
#pragma GCC diagnostic ignored "-Wpedantic"

namespace game {

struct [[recs::schema(entity_capacity = 8)]] Schema {};

template <class T>
struct Tween {
    enum class Ease { Linear, Bounce };
    enum Loop { Once, Forever };
    enum class Sized : T { Bytes = sizeof(T), Next };
    enum class Outside : int;
    enum Late : int;
    enum class Opaque : int;
    enum class Special { General };
    struct Key {
        enum class Hold { Soft, Hard } hold;
    };
    template <class U>
    struct Track {
        enum class Wrap { Clamp, Repeat } wrap;
    };
    template <class U>
    struct Track<U*> {
        enum class Wrap { Follow } wrap;
    };

    Ease ease;
    Loop loop;
    Sized sized;
    Outside outside;
    Late late;
    Opaque opaque;
    Special special;
    Key key;
    Track<int> track;
    Track<int*> partial_track;
};

template <class T>
enum class Tween<T>::Outside : int { Left, Right };

template <>
enum class Tween<short>::Special { Only, Short };

template <class T>
struct Tween<T*> {
    enum class Ease { Partial } ease;
};

template <>
struct Tween<bool> {
    enum class Ease { Explicit } ease;
};

#define TWO_ENUMS                                                                                            \
    enum class First { One } first;                                                                          \
    enum class Second { Two } second;

template <int>
struct FromMacro {
    TWO_ENUMS
};

struct [[recs::component]] Fade {
    Tween<int> plain;
    Tween<short> with_special;
    Tween<int*> partial;
    Tween<bool> whole;
    FromMacro<1> from_macro;
};

// After its class was instantiated.
template <class T>
enum Tween<T>::Late : int { Sooner, Later };

template <class T>
struct Item {
    enum class State { Idle, Busy } state;
    T value;
};

// No printed name of this type compiles.
struct Unnamed {
    enum { Low, High } level;
};
using Level = decltype(Unnamed::level);

struct [[recs::resource]] Lists {
    std::vector<Item<int>> named;
    std::vector<Item<Level>> unnamed;
    std::vector<std::array<std::pair<int, Item<Level[2]>>, 2>> wrapped;
};

// A base counts, also where a library keeps all the data in bases of its own.
template <class T>
struct Row : std::vector<T> {};

struct [[recs::resource(saved = false)]] Unread {
    Row<int> row;
};

template <class>
struct Link {
    recs::scene<Schema>* scene;
};

struct [[recs::resource]] Links {
    Link<Level>* link = nullptr;
};

[[recs::system]] inline void follow(Fade&, const Links&) {}

#ifdef WITH_BODIES
inline void name_everything(Fade& fade) {
    using Plain = Tween<int>;
    fade.plain = {Plain::Ease::Bounce,
                  Plain::Forever,
                  Plain::Sized::Next,
                  Plain::Outside::Left,
                  Plain::Late::Later,
                  {},
                  Plain::Special::General,
                  {Plain::Key::Hold::Hard},
                  {Plain::Track<int>::Wrap::Repeat},
                  {Plain::Track<int*>::Wrap::Follow}};
    fade.with_special.special = Tween<short>::Special::Short;
    fade.partial.ease = Tween<int*>::Ease::Partial;
    fade.whole.ease = Tween<bool>::Ease::Explicit;
    fade.from_macro = {FromMacro<1>::First::One, FromMacro<1>::Second::Two};
    (void)Item<int>::State::Busy;
    (void)Item<Level>::State::Busy;
    (void)Item<Level[2]>::State::Busy;
    (void)sizeof(Link<Level>);
}
#endif

}  // namespace game

// Two versions of a game, in which the same name has another value.
template <int First>
struct Sized {
    enum class Size { Small = First, Large } size;
};

namespace sizes_before {
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::resource]] Box {
    Sized<0> item;
};
}  // namespace sizes_before

namespace sizes_after {
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::resource]] Box {
    Sized<1> item;
};
}  // namespace sizes_after
