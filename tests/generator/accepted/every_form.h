// Every attribute, parameter and return form.
#pragma once

#include "recs/scene.h"

namespace game {

enum class Group : unsigned char { Update = 100, Init = 3, Draw = 200, Paint = Draw };
inline constexpr int k_max = 50;
inline constexpr bool k_keep = false;

struct [[recs::schema(.entity_capacity = k_max * 2, group_enum = Group, default_group = Group::Draw, pure)]] Schema {};

struct [[recs::component, recs::was("Life", "Hits")]] Health { [[recs::was("hp")]] float points = 100; };
struct [[recs::component(transient, saved = k_keep)]] Hit { recs::entity by; };
struct [[recs::component(fresh)]] Enemy {
    struct [[recs::component(fresh = !k_keep)]] Boss { struct [[recs::component]] Angry {}; int phase = 1; };
    struct [[recs::component]] Minion {};
};
struct [[recs::resource]] Frame { float seconds = 0; };
struct [[recs::resource(saved = false)]] World { recs::scene<Schema>* scene = nullptr; };

[[recs::system(Group::Init)]] inline const Health& spawn(Health& out, Health&&, recs::index) { return out; }
[[recs::system(Group::Update), recs::after(enrage), recs::before(expire, game::choose)]]
inline void suffer(Health&, const Hit&, const Frame&, recs::entity, recs::cursor, recs::count) {}
[[recs::system(Group::Update)]] inline const Enemy::Boss::Angry* enrage(Enemy::Boss::Angry& out, const Enemy::Boss&) { return &out; }
[[recs::system(Group::Update)]] inline Enemy::Minion* choose(Enemy::Minion&, const Health&, const Frame&) { return nullptr; }
[[recs::system(Group::Update)]] inline Hit&& expire(Hit& hit) { return static_cast<Hit&&>(hit); }
[[recs::system, recs::impure]] inline bool first_only(const Health&, World&) { return false; }
[[recs::system(Group::Paint), recs::once]]
inline void survey(Frame&, recs::view<const Health, Hit, recs::without<Enemy>>, const recs::view<const Enemy>&,
                   recs::view<const Hit>&, recs::commands<Health, Hit>&) {}

[[recs::on_set]] inline void born(Health&, recs::index, recs::entity, Frame&, recs::view<const Enemy>) {}
[[recs::on_set, recs::on_reset]] inline void changed(const Enemy&, recs::commands<Hit>&) {}

}  // namespace game
