// Optional components, filters, changes, events, conditions, sums and the places of provisional handles.
#pragma once

#include <functional>

#include "recs/scene.h"

namespace siege {
inline constexpr int patience = 8;
struct [[recs::schema(entity_capacity = 100, pure)]] Schema {};

struct [[recs::component]] Health { int points = 0; };
struct [[recs::component]] Armour { int points = 0; };
struct [[recs::component]] Shield {};
struct [[recs::component]] Bow { recs::entity arrow; };
struct [[recs::component(relaxed, saved = false)]] Order { std::function<void()> obey; };
struct [[recs::resource]] Rules { bool paused = false; };
struct [[recs::resource]] Losses { int points = 0; recs::entity last; };
struct [[recs::event(keep = patience), recs::was("Blow")]] Hit { int damage = 0; };
enum class [[recs::event(saved = false)]] Horn { Attack, Retreat };

bool playing(const Rules&);
bool defended(const recs::view<recs::any_of<Armour, Shield>, recs::maybe<const Armour>>&);
void add(Losses&, const Losses&);

[[recs::system, recs::run_if(playing, defended)]] void shoot(Bow&, recs::without<Shield>, recs::commands<Armour>&, recs::send<Hit>&);
[[recs::system, recs::after(shoot)]] void suffer(Health&, Armour*, const Shield*, recs::inbox<Hit>, recs::reduce<Losses, add>&);
[[recs::system]] void show(const Health&, recs::changed<Health>, recs::changed<Order>, recs::any_of<Armour, Shield>);
[[recs::system]] void greet(recs::added<Bow>, recs::with<Health>);
[[recs::system]] void mourn(recs::entity, recs::removed<Health>);
[[recs::system, recs::once]] void listen(const recs::events<Horn>&, recs::view<Health, recs::maybe<Order>>);
[[recs::on_reset]] void sound(Shield&, recs::send<Horn>&, recs::commands<Shield>&, Losses&);
}
