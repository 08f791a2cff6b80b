#include <atomic>

#include "recs/scene.h"
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
struct [[recs::component]] Armour {};
struct [[recs::resource]] Total { int sum; };
struct [[recs::resource]] Shared { std::atomic<int> sum; };
struct [[recs::event]] Hit {};
void add(Total&, const Total&);
void add(Shared&, const Shared&);
void add(Health&, const Health&);
[[recs::system]] void only_optional(const Health*);
[[recs::system]] void optional_resource(Health&, const Total*);
[[recs::system]] void optional_twice(const Health&, const Health*);
[[recs::system]] const Health& optional_output(Health*, const Armour&);
[[recs::system]] void maybe_alone(Health&, recs::maybe<Armour>);
[[recs::system]] void only_maybe(Health&, recs::view<recs::maybe<Armour>>);
[[recs::system]] void watch_in_view(Health&, recs::view<recs::changed<Armour>>);
[[recs::system]] void filter_by_reference(const recs::with<Health>&);
[[recs::system]] void const_filter(recs::changed<const Health>);
[[recs::system]] void watched_resource(recs::changed<Total>);
[[recs::system]] void watched_twice(recs::added<Health>, recs::changed<Health>);
[[recs::system]] void held_and_removed(const Health&, recs::removed<Health>);
[[recs::system]] void none_of(recs::any_of<>);
[[recs::system]] void repeated(recs::any_of<Health, Health>);
[[recs::system]] void ruled_out(recs::any_of<Health, Armour>, Health&&, recs::without<Armour>);
[[recs::system]] void bare_event(Health&, const Hit&);
[[recs::system]] void sends_component(Health&, recs::send<Armour>&);
[[recs::system]] void send_by_value(Health&, recs::send<Hit>);
[[recs::system]] void sends_twice(Health&, recs::send<Hit>&, recs::send<Hit>&);
[[recs::system]] void inbox_by_pointer(recs::inbox<Hit>*);
[[recs::system]] void only_events(recs::events<Hit>);
[[recs::system]] void event_in_commands(Health&, recs::commands<Hit>&);
[[recs::system]] void reduces_component(Armour&, recs::reduce<Health, add>&);
[[recs::system]] void reduces_and_writes(Health&, Total&, recs::reduce<Total, add>&);
[[recs::system]] void reduces_atomic(Health&, recs::reduce<Shared, add>&);
[[recs::system, recs::once]] void once(recs::inbox<Hit>, recs::reduce<Total, add>&, recs::changed<Health>);
[[recs::on_set]] void hook(Health&, recs::events<Hit>, const Armour*, recs::reduce<Total, add>&);
