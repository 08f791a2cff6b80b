#pragma once
#include "recs/scene.h"

namespace vendor {
struct Joint { recs::entity body; float stiffness; };
}

namespace game {
inline constexpr bool k_cascade = true;
struct [[recs::schema(entity_capacity = 64, pure)]] Schema {};
struct [[recs::component, recs::link(tree, cascade = k_cascade)]] Parent { recs::entity of; };
struct [[recs::component, recs::link]] HeldBy { recs::entity owner; int pocket = 0; };
using Joint [[recs::component, recs::link(cascade)]] = vendor::Joint;
struct [[recs::component]] State {
    struct [[recs::component]] Idle {};
    struct [[recs::component, recs::link]] Chasing { recs::entity prey; };
};
struct [[recs::component]] World { float x; };
struct [[recs::component]] Item { float mass; };
struct [[recs::component]] Load { float mass; };
struct [[recs::component]] Hidden {};

[[recs::system, recs::parents_first(Parent)]] void place(World&, recs::target<Parent, const World>);
[[recs::system, recs::children_first(game::Parent)]] void weigh(Load&, const recs::linked<Parent, const Load>&,
    recs::linked<HeldBy, const Item, recs::without<Hidden>, recs::maybe<const HeldBy>, recs::any_of<Item, Load>>&);
[[recs::system]] void pull(const Joint&, recs::target<Joint, Item>&, recs::linked<Joint>);
[[recs::system]] const State::Idle& rest(State::Idle&, const Hidden&, Parent&&, recs::commands<Parent>&);
[[recs::on_reset]] void drop(const HeldBy&, recs::target<HeldBy, const Load>, recs::linked<Parent>);
}
