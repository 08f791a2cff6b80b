#include "recs/scene.h"
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
struct [[recs::resource]] Frame { int number; };
[[recs::system]] void strangers(Health&, recs::view<Frame, Health&, recs::without<int>>);
[[recs::system]] void twice(Health&, recs::view<Health, const Health>, recs::commands<Health, Health>&);
[[recs::system]] void only_rejects(Health&, recs::view<recs::without<Health>>);
[[recs::system]] void never(Health&, recs::view<Health, recs::without<Health>>);
[[recs::system]] void passing(Health&, recs::view<Health>&&, recs::commands<Health>, const recs::commands<>&);
[[recs::system]] void constant(Health&, recs::commands<const Health>&);
[[recs::system]] void two_queues(Health&, recs::commands<Health>&, recs::commands<>&);
[[recs::system]] void not_a_filter(recs::view<Health>);
