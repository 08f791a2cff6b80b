#include "recs/scene.h"
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
struct [[recs::resource]] Frame { int number; };
struct Unmarked {};
[[recs::system]] void by_value(Health, Frame);
[[recs::system]] void by_pointer(Health*, const Frame*);
[[recs::system]] void odd_references(const Health&&, Frame&&, volatile Health&);
[[recs::system]] void strangers(Health&, Unmarked&, int, float);
[[recs::system]] void index_reference(Health&, const recs::index&, recs::entity&);
[[recs::system]] void variadic(Health&, ...);
[[recs::system]] void twice(const Health&, const Health&, Frame&, Frame&);
[[recs::system]] void unused_slots(Health&&, recs::entity);
[[recs::system, recs::once]] bool single(Frame&, Health&, recs::index);
