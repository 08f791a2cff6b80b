// What a headless run prints.
#pragma once

#include "../showcase/show.h"
#include "recs/snapshot.h"
#include "scene.h"

namespace tanks {

inline std::vector<showcase::Fact> facts_of(const Scene& scene) {
    using showcase::fact;
    std::size_t stops = 0;
    scene.view<const Route, recs::with<Selected>>().each([&](const Route& route) {
        stops += static_cast<std::size_t>(std::ranges::count(route.stops, false, &Stop::is_detour));
    });
    int damaged = 0;
    scene.view<const Health>().each(
        [&](const Health& health) { damaged += health.points < health.full ? 1 : 0; });
    const Match& match = scene.get<Match>();
    const Sides<Forces>& forces = scene.get<Census>().of;
    return {fact("scene_ticks", match.ticks),
            fact("won", match.outcome == Outcome::Won),
            fact("lost", match.outcome == Outcome::Lost),
            fact("decided_at", match.last_tick),
            fact("credits", scene.get<Economy>().credits.blue),
            fact("blue_tanks", forces.blue.tanks),
            fact("red_tanks", forces.red.tanks),
            fact("blue_depots", forces.blue.depots),
            fact("red_depots", forces.red.depots),
            fact("blue_losses", scene.get<Losses>().of.blue),
            fact("red_losses", scene.get<Losses>().of.red),
            fact("damaged", damaged),
            fact("selected", scene.count<Selected>()),
            fact("selected_stops", stops),
            fact("squads", scene.count<Squad>()),
            fact("hulls", scene.count<Hull>()),
            fact("turrets", scene.count<Turret>()),
            fact("guns", scene.count<Gun>()),
            fact("bodies", count_bodies(scene.get<Physics>())),
            fact("entities", scene.size()),
            fact("bars_painted", scene.get<Repaints>().bars),
            fact("blips_moved", scene.get<Repaints>().blips),
            fact("checksum", recs::checksum(scene))};
}

}  // namespace tanks
