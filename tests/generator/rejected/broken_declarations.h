struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Body { vec3 position; };
struct [[recs::component]] Health { int* points; };
[[recs::system]] void move(Body&, const Velocity&);
[[recs::system, recs::after(move)]] void heal(Health&);
#error this header is not ready
