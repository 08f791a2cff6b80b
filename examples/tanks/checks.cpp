#include "checks.h"

#include <algorithm>
#include <initializer_list>
#include <sstream>
#include <string_view>

#include "recs/reflect.h"

namespace tanks {
namespace {

constexpr int most_tiles_across = 256;
constexpr int most_units = 20'000;

template <class... Parts>
std::string text_of(const Parts&... parts) {
    std::ostringstream text;
    (text << ... << parts);
    return text.str();
}

template <class... Parts>
void require(bool holds, const Parts&... complaint) {
    if (!holds) {
        throw Mistake{text_of(complaint...)};
    }
}

void in_range(std::string_view what, double value, double low, double high, std::string_view why = {}) {
    require(value >= low && value <= high, what, " is ", value, "; it must be from ", low, " to ", high, why);
}

void holds_only(const Scene& scene, recs::entity e, std::string_view what,
                std::initializer_list<std::string_view> allowed) {
    recs::for_each_component(scene, e, [&](std::string_view name, const auto&) {
        name.remove_prefix(name.find("::") + 2);
        require(std::ranges::find(allowed, name) != allowed.end(), what, " cannot have the component ", name);
    });
}

void check_mount(const Scene& scene, recs::entity part) {
    const Mount& mount = scene.get<Mount>(part);
    in_range("Mount.offset.x", mount.offset.x, -10, 10);
    in_range("Mount.offset.y", mount.offset.y, -10, 10);
    in_range("Mount.angle", mount.angle, -7, 7, ", in radians");
}

// A message says which part it is about, by its place among those on the same carrier.
void check_parts(const Scene& scene, recs::entity carrier, std::string_view kind,
                 void check(const Scene&, recs::entity)) {
    int number = 0;
    for (const recs::entity part : scene.linked<MountedOn>(carrier)) {
        blaming(text_of(kind, ' ', ++number), [&] { check(scene, part); });
    }
}

void check_gun(const Scene& scene, recs::entity part) {
    require(scene.has<Gun>(part), "what is mounted on a turret must have a Gun");
    require(scene.linked<MountedOn>(part).empty(), "nothing can be mounted on a gun");
    holds_only(scene, part, "a gun", {"Gun", "Mount", "MountedOn"});
    check_mount(scene, part);
    require(scene.get<Mount>(part).angle == 0,
            "a gun points where its turret does, so it takes no Mount.angle");
    const Gun& gun = scene.get<Gun>(part);
    in_range("Gun.length", gun.length, 0.1F, 10);
    in_range("Gun.width", gun.width, 0.05F, 2);
    in_range("Gun.range", gun.range, 1, 200);
    in_range("Gun.damage", gun.damage, 0, 1000);
    in_range("Gun.reload", gun.reload, 0.05F, 60);
    in_range("Gun.shell_speed", gun.shell_speed, 5, 110);
    in_range("Gun.spread", gun.spread, 0, 1);
    in_range("Gun.blast", gun.blast, 0, 20);
    in_range("Gun.wait", gun.wait, 0, 60);
}

void check_turret(const Scene& scene, recs::entity part) {
    require(scene.has<Turret>(part), "what is mounted on a hull must have a Turret");
    holds_only(scene, part, "a turret", {"Turret", "Mount", "MountedOn"});
    check_mount(scene, part);
    in_range("Turret.radius", scene.get<Turret>(part).radius, 0.1F, 10);
    in_range("Turret.turn", scene.get<Turret>(part).turn, 0.1F, 30);
    check_parts(scene, part, "gun", check_gun);
}

void check_terrain(const Terrain& terrain) {
    in_range("Terrain.tile_size", terrain.tile_size, 4, 16);
    in_range("the number of Terrain.rows", terrain.height(), 1, most_tiles_across);
    in_range("the length of Terrain.rows[0]", terrain.width(), 1, most_tiles_across);
    for (std::size_t y = 0; y < terrain.rows.size(); ++y) {
        const std::string& row = terrain.rows[y];
        const std::size_t x = row.find_first_not_of(tile::all);
        require(x == std::string::npos, "Terrain.rows[", y, "] has an unknown tile at place ", x,
                "; choose from ", tile::all);
        require(row.size() == terrain.rows[0].size(), "Terrain.rows[", y, "] has ", row.size(),
                " tiles, but the first row has ", terrain.width());
    }
}

void check_army(const Army& army, const Pose& pose, Team team, const Designs& designs) {
    const std::string what = "the Army " + describe(pose);
    std::string types;
    for (const auto& [type, design] : designs.by_type) {
        types.append(" ").append(type);
    }
    require(design_of(army.type, designs) != nullptr, what, " is of the unknown type \"", army.type,
            "\"; choose from:", types);
    require(team == Team::Blue || team == Team::Red, what, " needs a Team, \"Blue\" or \"Red\"");
    in_range("the count of " + what, army.count, 1, most_units);
}

}  // namespace

std::string describe(const Pose& pose) {
    return text_of("at (", pose.at.x, ", ", pose.at.y, ")");
}

void check_unit(const Scene& scene, recs::entity hull) {
    require(scene.has<Hull>(hull) && scene.has<Health>(hull), "the first entity must have a Hull and Health");
    holds_only(scene, hull, "a hull", {"Hull", "Health", "Offer", "Factory"});
    require(scene.count<MountedOn>() + 1 == scene.size(), "every entity but the first needs a MountedOn");

    const Hull& shape = scene.get<Hull>(hull);
    in_range("Hull.radius", shape.radius, 0.5F, shape.speed > 0 ? 1.9F : 10,
             shape.speed > 0 ? ", since a hull that moves must fit a tile" : "");
    in_range("Hull.speed", shape.speed, 0, 30);
    in_range("Hull.turn", shape.turn, 0.1F, 30);
    in_range("Hull.armour", shape.armour, 0, 1000);
    in_range("Hull.sight", shape.sight, 0, 200);
    in_range("Health.full", scene.get<Health>(hull).full, 1, 100'000);
    if (const Offer* const offer = scene.try_get<Offer>(hull)) {
        require(shape.speed > 0,
                "a unit with an Offer must be able to leave the factory; give it a Hull.speed");
        in_range("Offer.credits", offer->credits, 1, 10'000);
        in_range("Offer.seconds", offer->seconds, 0.1F, 600);
    }
    require(scene.get<Health>(hull).points == Health{}.points,
            "a unit starts whole, so give only Health.full");
    if (const Factory* const factory = scene.try_get<Factory>(hull)) {
        require(factory->queue.empty() && factory->progress == 0 && factory->built == 0 &&
                    length(factory->rally) == 0,
                "the game fills in a Factory, so write it as {}");
    }
    check_parts(scene, hull, "turret", check_turret);

    // A tank halts for what it sees, so it must be able to hit that.
    float reach = 0;
    scene.view<const Gun>().each([&](const Gun& gun) {
        reach = shape.sees_over_rock && gun.blast == 0 ? reach : std::max(reach, gun.range);
    });
    require(shape.sight <= reach, "Hull.sight is ", shape.sight, ", but no Gun.range is over ", reach,
            shape.sees_over_rock ? "; only a gun with a blast fires over rock" : "");
}

void check_match(const Scene& scene) {
    check_terrain(scene.get<Terrain>());
    const Economy& economy = scene.get<Economy>();
    for (const Team team : {Team::Blue, Team::Red}) {
        in_range("Economy.credits", economy.credits[team], 0, most_credits);
        in_range("Economy.income", economy.income[team], 0, 1000);
    }
    in_range("Economy.depot_income", economy.depot_income, 0, 1000);
}

void check_map(const Scene& scene) {
    check_match(scene);
    const Match& match = scene.get<Match>();
    const Sides<int>& losses = scene.get<Losses>().of;
    require(match.seed == 0 && match.ticks == 0 && match.outcome == Outcome::Undecided && losses.blue == 0 &&
                losses.red == 0,
            "the resources of a map are Terrain, Economy and Autopilot");
    int units = 0;
    for (const recs::entity e : scene.entities()) {
        const Army* const army = scene.try_get<Army>(e);
        require(scene.has<Pose>(e),
                army != nullptr       ? "an Army of \"" + army->type + '"'
                : scene.has<Depot>(e) ? "a Depot"
                                      : "an entity",
                " has no Pose");
        const Pose& pose = scene.get<Pose>(e);
        const std::string what = "the entity " + describe(pose);
        require(scene.has<Army>(e) != scene.has<Depot>(e), what, " must have either an Army or a Depot");
        holds_only(scene, e, what, {"Pose", "Team", "Army", "Name", "Depot"});
        const Vec world = scene.get<Terrain>().size();
        require(pose.at.x >= 0 && pose.at.y >= 0 && pose.at.x < world.x && pose.at.y < world.y, what,
                " is off the map, which is ", world.x, " by ", world.y, " metres");
        require(scene.get<Depot>(e).hold == 0, what, " takes a Team, and no Depot.hold");
        require(lets_tanks_by(scene.get<Terrain>().at(pose.at)), what, " is not on grass or a road");
        in_range("the angle of " + what, pose.angle, -7, 7, ", in radians");
        if (army != nullptr) {
            check_army(*army, pose, scene.get<Team>(e), scene.get<Designs>());
            in_range("the number of units", units += army->count, 1, most_units);
        }
    }
}

}  // namespace tanks
