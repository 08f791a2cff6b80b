struct [[recs::schema(entity_capacity = 8)]] Schema {};
inline int not_constant = 1;
struct [[recs::component(transient = k_missing)]] A {};
struct [[recs::component(saved = 2)]] B {};
struct [[recs::component(saved = "no")]] C {};
struct [[recs::component, recs::was(7)]] D { [[recs::was("")]] int value; };
struct [[recs::component]] E {};
struct [[recs::component(saved = not_constant)]] F {};
[[recs::system, recs::after("first")]] void second(E&);
