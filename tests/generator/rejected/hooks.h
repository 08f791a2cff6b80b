#include "recs/scene.h"
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
struct [[recs::component]] Poison {};
struct [[recs::resource]] Frame { int number; };
[[recs::on_set]] bool returns(Health&);
[[recs::on_set]] void nothing();
[[recs::on_reset]] void resource_first(Frame&, Health&);
[[recs::on_reset]] void rejects(Health&&);
[[recs::on_set]] void extras(Health&, const Poison&, recs::cursor, recs::count);
[[recs::on_set]] void writes(Health&, recs::view<const Health, Poison>);
