#include "recs/scene.h"
#define NOW consteval
struct [[recs::schema(entity_capacity = 1)]] Schema {};
struct [[recs::component]] A { int x; };
[[recs::system]] consteval void spelled(A&) {}
[[recs::on_set]] NOW void from_macro(A&) {}
[[recs::system]] constexpr void fine(A& not_consteval) { not_consteval.x = 0; }
