#include "controls.h"

namespace tanks {
namespace {

using showcase::Input;
using showcase::Key;

constexpr float scroll_pixels_per_second = 800;
constexpr float shortest_drag = 6;

bool clicks_in(const Input& input, Area area) {
    return input.pressed(Key::click) && input.mouse && area.contains(*input.mouse);
}

template <class Test>
void select_where(Scene& scene, bool adds, Test test) {
    if (!adds) {
        scene.reset_all<Selected>();
    }
    for (const auto [tank, team, pose] : scene.view<const Team, const Pose, recs::with<Route>>()) {
        if (team == Team::Blue && test(tank, pose)) {
            scene.set<Selected>(tank);
        }
    }
}

recs::entity squad_of(const Scene& scene, recs::entity tank) {
    const InSquad* const link = scene.try_get<InSquad>(tank);
    return link != nullptr ? link->squad : recs::null;
}

void select_squad(Scene& scene, bool adds, recs::entity squad) {
    select_where(scene, adds, [&](recs::entity tank, const Pose&) { return squad_of(scene, tank) == squad; });
}

// A second click on a tank selects its squad.
void click(Scene& scene, bool adds, Vec place) {
    const recs::entity clicked = unit_at(scene, place);
    if (scene.has<Selected>(clicked) && scene.has<InSquad>(clicked) && scene.count<Selected>() == 1) {
        select_squad(scene, adds, squad_of(scene, clicked));
    } else {
        select_where(scene, adds, [&](recs::entity tank, const Pose&) { return tank == clicked; });
    }
}

void select_next_squad(Scene& scene, Controls& controls) {
    std::vector<recs::entity> squads;
    for (const auto [squad, team] : scene.view<const Team, recs::with<Squad>>()) {
        if (team == Team::Blue) {
            squads.push_back(squad);
        }
    }
    if (!squads.empty()) {
        std::ranges::sort(squads);
        const auto next = std::ranges::upper_bound(squads, controls.last_squad);
        controls.last_squad = next != squads.end() ? *next : squads.front();
        select_squad(scene, false, controls.last_squad);
        controls.camera.look_at(scene.get<Squad>(controls.last_squad).centre, scene.get<Terrain>());
    }
}

// Tanks that get an order together become a squad. The squads that this leaves empty disband themselves.
recs::entity form_squad(Scene& scene) {
    const auto selected = scene.view<recs::with<Selected>>();
    const recs::entity first =
        selected.empty() ? recs::null : squad_of(scene, std::get<0>(*selected.begin()));
    const recs::linked_range members = scene.linked<InSquad>(first);
    if (!members.empty() && members.size() == scene.count<Selected>() &&
        std::ranges::all_of(members, [&](recs::entity tank) { return scene.has<Selected>(tank); })) {
        return first;
    }
    const recs::entity squad = scene.create(Squad{}, Team::Blue);
    for (const auto [tank] : selected) {
        scene.set(tank, InSquad{squad});
    }
    return squad;
}

void give_order(Scene& scene, Controls& controls, Order order) {
    controls.ping = {order.goal, order.halts_for_foes ? gold : lime, 0};
    if (scene.count<Selected>() == 0) {
        for (const auto [base, factory, team] : scene.view<Factory, const Team>()) {
            factory.rally = team == Team::Blue ? order.goal : factory.rally;
        }
        return;
    }
    const recs::entity squad = form_squad(scene);
    const recs::entity quarry = unit_at(scene, order.goal);
    const bool attacks = quarry != recs::null && scene.get<Team>(quarry) == Team::Red;
    if (attacks) {
        order.halts_for_foes = true;
        controls.ping.color = color_of(Team::Red);
    }
    if (order.leg == Leg::All && attacks) {
        scene.set(squad, Hunting{quarry});
    } else if (order.leg == Leg::All) {
        scene.reset<Hunting>(squad);
    }
    scene.send(squad, order);
}

void halt(Scene& scene) {
    scene.reset<Hunting>(form_squad(scene));
    scene.view<Route, recs::with<Selected>>().each([](Route& route) { route = {}; });
}

void purchase(const Input& input, Scene& scene) {
    const std::vector<std::string> types = types_for_sale(scene.get<Designs>());
    for (std::size_t card = 0; card < types.size(); ++card) {
        const bool is_clicked = clicks_in(input, card_area(card));
        if (!is_clicked && !input.pressed(static_cast<Key>(static_cast<std::size_t>(Key::one) + card))) {
            continue;
        }
        for (const auto [base, team] : scene.view<const Team, recs::with<Factory>>()) {
            if (team == Team::Blue) {
                scene.send(base, Purchase{types[card]});
                break;
            }
        }
    }
}

Vec minimap_to_map(Vec pixel, const Terrain& terrain) {
    return (pixel - minimap_area.corner) * (1 / Minimap::scale_for(terrain));
}

// The place on the map that the mouse points to, in the field or on the minimap.
std::optional<Vec> pointed_at(const Input& input, const Camera& camera, const Terrain& terrain) {
    if (input.mouse && field_area.contains(*input.mouse)) {
        return camera.to_map(*input.mouse);
    }
    if (input.mouse && minimap_area.contains(*input.mouse)) {
        return minimap_to_map(*input.mouse, terrain);
    }
    return std::nullopt;
}

void move_camera(const Input& input, Controls& controls, const Terrain& terrain) {
    Camera& camera = controls.camera;
    if (input.pressed(Key::z)) {
        camera.toggle_zoom(pointed_at(input, camera, terrain).value_or(camera.centre()), terrain);
    }
    const bool grabs_minimap = clicks_in(input, minimap_area);
    controls.is_on_minimap = grabs_minimap || (controls.is_on_minimap && input.held(Key::click));
    const Vec scroll =
        input.stick(Key::w, Key::a, Key::s, Key::d) + input.stick(Key::up, Key::left, Key::down, Key::right);
    camera.look_at(controls.is_on_minimap && input.mouse
                       ? minimap_to_map(*input.mouse, terrain)
                       : camera.centre() +
                             scroll * (scroll_pixels_per_second * input.seconds / camera.zoom()),
                   terrain);
}

void drag_or_click(const Input& input, Controls& controls, Scene& scene) {
    if (clicks_in(input, field_area)) {
        controls.drag_start = controls.camera.to_map(*input.mouse);
        controls.drag.emplace();
    }
    if (controls.drag && input.mouse) {
        controls.drag = area_between(controls.camera.to_screen(controls.drag_start), *input.mouse);
    }
    if (!controls.drag || input.held(Key::click)) {
        return;
    }
    const Area box = *std::exchange(controls.drag, std::nullopt);
    if (length(box.size) < shortest_drag) {
        click(scene, input.held(Key::shift), controls.drag_start);
    } else {
        select_where(scene, input.held(Key::shift), [&](recs::entity, const Pose& pose) {
            return box.contains(controls.camera.to_screen(pose.at));
        });
    }
}

}  // namespace

recs::entity unit_at(const Scene& scene, Vec place) {
    recs::entity found;
    float nearest = 1.2F;  // From its rim.
    scene.view<const Pose, const Hull>().each([&](recs::entity unit, const Pose& pose, const Hull& hull) {
        if (const float gap = length(pose.at - place) - hull.radius; gap < nearest) {
            nearest = gap;
            found = unit;
        }
    });
    return found;
}

void apply_input(const Input& input, Controls& controls, Scene& scene) {
    const Terrain& terrain = scene.get<Terrain>();
    controls.ping.age += input.seconds;
    move_camera(input, controls, terrain);
    drag_or_click(input, controls, scene);
    purchase(input, scene);
    if (input.pressed(Key::e)) {
        select_where(scene, false, [](recs::entity, const Pose&) { return true; });
    }
    if (input.pressed(Key::tab)) {
        select_next_squad(scene, controls);
    }
    if (input.pressed(Key::x)) {
        halt(scene);
    }
    const std::optional<Vec> goal = pointed_at(input, controls.camera, terrain);
    if (goal && (input.pressed(Key::right_click) || input.pressed(Key::f))) {
        give_order(scene, controls,
                   {*goal, input.pressed(Key::f), input.held(Key::shift) ? Leg::Added : Leg::All});
    }
}

}  // namespace tanks
