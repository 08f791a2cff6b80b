struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; [[recs::was("points")]] int shield; };
struct [[recs::component, recs::was("Health")]] Life {};
struct [[recs::component, recs::was("Old")]] First {};
struct [[recs::resource, recs::was("Old")]] Second { int value; };
