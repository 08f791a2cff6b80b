#include <string>

#include "recs/scene.h"
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
struct [[recs::resource]] Rules { bool paused; };
struct [[recs::event]] Text { std::string words; };
struct [[recs::event(keep = 0)]] Brief {};
struct [[recs::event(keep = 1.5)]] Odd {};
struct [[recs::event(transient)]] Passing {};
struct [[recs::event, recs::component]] Both {};
struct [[recs::event, recs::was("Health")]] Renamed {};
int counts(const Rules&);
bool writes(Rules&);
bool writes_view(recs::view<Health>);
bool takes_component(const Health&);
bool twice(const Rules&);
bool twice(recs::view<const Health>);
template <class T> bool generic(const T&);
inline constexpr auto lambda = [](const Rules&) { return true; };
[[recs::system]] bool other(Health&);
[[recs::system, recs::run_if]] void a(Health&);
[[recs::system, recs::run_if(missing)]] void b(Health&);
[[recs::system, recs::run_if(!counts)]] void c(Health&);
[[recs::system, recs::run_if(counts, twice, generic, lambda, other)]] void d(Health&);
[[recs::system, recs::run_if(writes, writes_view, takes_component)]] void e(Health&);
[[recs::on_set, recs::run_if(writes)]] void f(Health&);
