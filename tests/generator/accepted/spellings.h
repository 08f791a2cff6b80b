// Attributes in every legal place, from macros, and look-alikes that must not count.
#pragma once

#include "recs/scene.h"

#define GAME_API __attribute__((visibility("default")))
#define TYPE_API [[gnu::visibility("default")]]
#define COMPONENT [[recs::component]]
#define TRANSIENT recs::component(transient)
#define MARK(...) [[recs::__VA_ARGS__]]
#define WRAP(attribute) [[attribute]]
#define TAG(name) struct COMPONENT name {};
#define TAGS(each) each(Red) each(Green)
#define CAPACITY (1 << 7)
#define SHORT_LIVED false
#define BEGIN_GAME namespace game {

BEGIN_GAME
template <int A, int B> inline constexpr int sum = A + B;
inline constexpr char old_name[] = "Earlier";
enum Group { Early, Late };
template <int, int> inline constexpr Group second = Late;

struct [[recs::schema(entity_capacity = CAPACITY + sum<1'000, 2>,  // a comment, with ]] in it
                      group_enum = Group)]] Schema {};

struct [[nodiscard, recs :: component()]] alignas(8) Spaced { int value; };
struct [[recs::component(saved = SHORT_LIVED)]] TYPE_API Exported { int value; };
#undef SHORT_LIVED
#define saved kept
struct [[recs::component(saved = false)]] NamedLikeAMacro {};
#undef saved
struct COMPONENT FromMacro {};
struct [[TRANSIENT]] FromPart {};
struct MARK(component(transient)) FromArguments {};
struct WRAP(recs::component) Wrapped {};
struct [[using recs: component, was(old_name, "Two" "Parts")]] Listed { int value [[recs::was("amount")]]; };
struct [[recs::component]] Outer {
    static constexpr bool brief = true;
    struct [[recs::component(transient = brief)]] Inner {};
};
struct [[recs::component]] Sealed final { struct [[recs::component(transient = 1 < 2)]] Inner {}; };
TAGS(TAG)

[[recs::system]] GAME_API inline void leading(Spaced&) {}
inline void after_name [[recs::system(second<1, 2>)]] (Exported&) {}
[[maybe_unused]] [[recs::system]] [[recs::after(leading)]] static void separate(const Spaced&) noexcept {}
[[recs::system,
#ifdef NEVER_DEFINED
  recs::nonsense,
#else
  recs::pure,
#endif
]] inline void conditional(Red&) {}

// [[recs::system]] void in_a_comment(Red&); it's prose
/* struct [[recs::component]] InABlock {}; */
inline constexpr const char* in_a_string = "\" [[recs::system]] void f(Red&);";
inline constexpr const char* in_a_raw_string = R"x(" )" [[recs::system]] void f(Red&);)x";
static_assert(in_a_raw_string[7] == 'r' && in_a_string[4] == 'r', "strings are left as they are");
#define NEVER_USED [[recs::nonsense]]
#if 0
struct [[recs::component]] Disabled {};
#endif
}
