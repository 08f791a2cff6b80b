// Marked aliases and enums, with some types in both schemas.
#pragma once

#include <random>
#include <string>

#include "recs/scene.h"
#include "vendor.h"

struct MeshAsset;
struct SoundAsset;

namespace client {
struct [[recs::schema(entity_capacity = 200)]] Schema {};

using Tint [[recs::component]] = vendor::Colour;
using Mesh [[recs::component]] = vendor::Handle<MeshAsset>;
using Sound [[recs::component(transient)]] = vendor::Handle<SoundAsset>;
using Label [[recs::component(relaxed)]] = std::string;
using Fuse [[recs::component(relaxed)]] = vendor::Timer;
enum class [[recs::component]] Team { Red, Blue };
enum class [[recs::resource]] Weather { Dry, Wet };
using Dice [[recs::resource(relaxed)]] = std::minstd_rand;

struct [[recs::component]] Place {
    int x = 0;
};

[[recs::system, recs::pure]] inline void fade(Tint& tint, const Team& team, const Weather& weather) {
    tint.a = static_cast<unsigned char>(tint.a - (team == Team::Blue && weather == Weather::Wet ? 2 : 1));
}

[[recs::system]] inline const Label& label(Label& out, Label&&, const Mesh& mesh, recs::entity self,
                                           recs::commands<Team>& later) {
    out = "mesh " + std::to_string(mesh.id);
    later.set(self, Team::Blue);
    return out;
}
}  // namespace client

namespace server {
struct [[recs::schema(entity_capacity = 200, packed)]] Schema {};

using Position [[recs::component, recs::was("Place")]] = client::Place;
using Side [[recs::component, recs::was("Team")]] = client::Team;
using Sky [[recs::resource]] = vendor::Colour;

// An enum that has become a struct.
struct [[recs::resource, recs::was("Weather")]] Forecast {
    client::Weather value{};
    int days = 3;
};

[[recs::system]] inline void march(Position& position, const Side& side, Sky& sky,
                                   recs::view<const Side> all) {
    position.x += side == Side::Blue ? 2 : 1;
    sky.r = static_cast<unsigned char>(all.size());
}
}  // namespace server
