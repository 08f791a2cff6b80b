#include "setup.h"

#include <cerrno>
#include <cstring>
#include <fstream>

#include "clock.h"
#include "recs/json.h"

namespace tanks {
namespace {

namespace fs = std::filesystem;

constexpr recs::index most_parts = 32;

template <class Target>
void read_file(Target& target, const fs::path& path) {
    std::ifstream file{path, std::ios::binary};
    if (!file) {
        throw Mistake{std::strerror(errno)};
    }
    if (const recs::io_result result = recs::read_json(target, file); !result) {
        throw Mistake{result.message()};
    }
}

// A file gives what differs between types. This adds what every unit needs in play.
void equip(Scene& scene, recs::entity hull, const std::string& type) {
    scene.set<Pose, Team, Motion, Foe, Sector, Name>(hull);
    scene.set(hull, Type{type});
    scene.get<Health>(hull).points = scene.get<Health>(hull).full;
    if (scene.get<Hull>(hull).speed > 0) {
        scene.set<Route, Throttle>(hull);
    }
    for (const auto [part] : scene.view<recs::with<MountedOn>>()) {
        scene.set<Pose, Foe, Mount>(part);
    }
}

Design read_design(const fs::path& path) {
    Design design;
    read_file(design.prefab, path);
    if (design.prefab.size() > most_parts) {
        throw Mistake{"a unit has at most " + std::to_string(most_parts) + " entities"};
    }
    Scene workshop;
    const recs::entity hull = workshop.spawn(design.prefab);
    check_unit(workshop, hull);
    if (Offer* const offer = workshop.try_get<Offer>(hull)) {
        design.offer = std::move(*offer);
        workshop.reset<Offer>(hull);
    }
    equip(workshop, hull, path.stem().string());
    design.prefab.capture(workshop, hull);
    return design;
}

// Replaces the marker with its units, which stand around it on open ground and form a squad.
void deploy(Scene& scene, recs::entity marker, showcase::Random& dice) {
    const Army army = scene.get<Army>(marker);
    const Pose pose = scene.get<Pose>(marker);
    const Team team = scene.get<Team>(marker);
    const Terrain& terrain = scene.get<Terrain>();
    const recs::entity squad = scene.create(Squad{}, team);
    std::uint32_t place = 0;
    for (int made = 0; made < army.count; ++place) {
        if (length(formation_place(place)) > length(terrain.size())) {
            throw Mistake{"the map has no room for the Army " + describe(pose)};
        }
        const Pose stand{pose.at + formation_place(place), pose.angle};
        if (!lets_tanks_by(terrain.at(stand.at))) {
            continue;
        }
        const Name name = made++ == 0 && scene.has<Name>(marker) ? scene.get<Name>(marker) : christen(dice);
        const recs::entity unit =
            scene.spawn(design_of(army.type, scene.get<Designs>())->prefab, stand, team, name);
        if (unit == recs::null) {
            throw Mistake{"the units have more than " + std::to_string(scene.capacity()) + " parts in all"};
        }
        if (scene.has<Route>(unit)) {
            scene.set(unit, InSquad{squad});
        }
        if (Factory* const factory = scene.try_get<Factory>(unit)) {
            if (!is_clear<lets_tanks_by>(terrain, stand.at, gate_of(stand, scene.get<Hull>(unit)).at)) {
                throw Mistake{"the gate of the Army " + describe(pose) +
                              " is blocked; move it, or change its angle"};
            }
            factory->rally = stand.at + showcase::at_angle(stand.angle) * 18;
        }
    }
    scene.destroy(marker);
    if (scene.linked<InSquad>(squad).empty()) {
        scene.destroy(squad);
    }
}

void start(Scene& scene, std::uint64_t seed) {
    scene.get<Match>().seed = seed;
    add_walls(scene.get<Terrain>(), scene.get<Physics>());
    for (const auto [entity, depot] : scene.view<Depot>()) {
        const Team owner = scene.get<Team>(entity);
        depot.hold = owner == Team::Blue ? 1.0F : owner == Team::Red ? -1.0F : 0.0F;
        scene.set(entity, depot.hold == 0 ? Team::Neutral : owner);
    }
    showcase::Random dice{seed};
    for (const auto [marker] : scene.view<recs::with<Army>>()) {
        deploy(scene, marker, dice);
    }

    settle(scene);
    for (const Team team : {Team::Blue, Team::Red}) {
        if (scene.get<Census>().of[team].bases == 0) {
            throw Mistake{std::string{team == Team::Blue ? "Blue" : "Red"} +
                          " has no base: give it an Army of a type with a Factory"};
        }
    }
}

}  // namespace

Designs read_designs(const fs::path& folder) {
    std::error_code error;
    const fs::directory_iterator files{folder, error};
    if (error) {
        throw Mistake{folder.string() + ": " + error.message()};
    }
    Designs designs;
    for (const fs::path& path : files) {
        // Editors and file systems leave hidden files beside the real ones.
        if (path.extension() == ".json" && !path.filename().string().starts_with('.')) {
            designs.by_type[path.stem().string()] = blaming(path.string(), [&] { return read_design(path); });
        }
    }
    if (types_for_sale(designs).size() > most_offers) {
        throw Mistake{folder.string() + ": at most " + std::to_string(most_offers) +
                      " types can have an Offer"};
    }
    return designs;
}

Scene read_map(const fs::path& path, const Designs& designs, std::uint64_t seed) {
    return blaming(path.string(), [&] {
        Scene scene;
        scene.get<Designs>() = designs;
        read_file(scene, path);
        check_map(scene);
        start(scene, seed);
        return scene;
    });
}

}  // namespace tanks
