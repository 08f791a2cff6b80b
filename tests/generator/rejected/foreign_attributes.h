struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
struct [[rces::component]] Swapped {};
[[recs::system]] void first(Health&);
[[recs::system, after(first)]] void second(Health&);
[[other::system, gnu::pure]] int unrelated();
