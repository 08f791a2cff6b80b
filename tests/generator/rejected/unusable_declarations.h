struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
struct [[recs::component]] Forward;
struct [[recs::component]] { int value; } unnamed;
class Owner { struct [[recs::component]] Secret {}; };
namespace { struct [[recs::component]] Shadowed {}; }
struct Shadowed {};
[[recs::system]] void gone(Health&) = delete;
[[recs::system]] void replaced(Health&);
#define replaced something_else
[[recs::system]] void quiet(Forward&);
