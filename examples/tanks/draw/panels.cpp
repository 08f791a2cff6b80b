#include "panels.h"

#include <algorithm>

#include "../clock.h"
#include "field.h"

namespace tanks {
namespace {

using showcase::Align;
using showcase::Canvas;
using showcase::grey;
using showcase::Image;
using showcase::white;
using std::to_string;

constexpr Color slate{27, 32, 41};
constexpr float middle = Canvas::size.x / 2;

// The font has only ASCII, and a name may be of any length.
std::string fitted(std::string text, std::size_t most_letters) {
    std::ranges::replace_if(text, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return text.size() <= most_letters ? text : text.substr(0, most_letters - 3) + "...";
}

std::string clock_text(std::uint32_t ticks) {
    const std::uint32_t seconds = ticks / ticks_per_second;
    return to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + to_string(seconds % 60);
}

void draw_meter(Image& canvas, Area area, float share, Color color) {
    canvas.box(area.corner, area.size, steel);
    canvas.box(area.corner, {area.size.x * showcase::limit(share, 0, 1), area.size.y}, color);
}

void draw_top_bar(const Scene& scene, Image& canvas) {
    const Census& census = scene.get<Census>();
    const Economy& economy = scene.get<Economy>();
    canvas.box({}, {Canvas::size.x, field_area.corner.y}, ink);
    canvas.text({12, 8}, to_string(economy.credits.blue) + " credits", gold);
    canvas.text({170, 8}, to_string(income_of(Team::Blue, economy, census)) + "/s", grey);
    canvas.text({middle, 8}, clock_text(scene.get<Match>().ticks), white, 2, Align::centre);
    if (census.of.blue.bases != 0 &&
        scene.get<Radar>().of.red.count_around(census.of.blue.home, alarm_distance) != 0) {
        canvas.text({Canvas::size.x - 12, 8}, "base in danger", gold, 2, Align::right);
    } else if (scene.get<Autopilot>().plays.blue) {
        canvas.text({Canvas::size.x - 12, 8}, "autopilot", lime, 2, Align::right);
    }

    Sides<Health> bases{{0, 0}, {0, 0}};
    for (const auto [base, health, team] : scene.view<const Health, const Team, recs::with<Factory>>()) {
        bases[team].full += health.full;
        bases[team].points += health.points;
    }
    for (const Team team : {Team::Blue, Team::Red}) {
        const float way = team == Team::Blue ? -1 : 1;
        const Forces& forces = census.of[team];
        draw_meter(canvas, {{middle + way * 90 - 45, 11}, {90, 10}},
                   bases[team].points / std::max(bases[team].full, 1.0F), color_of(team));
        canvas.text({middle + way * 150, 8},
                    "tanks " + to_string(forces.tanks) + "   depots " + to_string(forces.depots),
                    mix(color_of(team), white, 0.25F), 2, team == Team::Blue ? Align::right : Align::left);
    }
}

void draw_minimap(const Scene& scene, const Camera& camera, Image& canvas) {
    const Vec world = scene.get<Terrain>().size();
    const auto on_minimap = [&, scale = Minimap::scale_for(scene.get<Terrain>())](Vec place) {
        const Vec inside{showcase::limit(place.x, 0, world.x), showcase::limit(place.y, 0, world.y)};
        return minimap_area.corner + inside * scale;
    };
    canvas.paste(minimap_area.corner, scene.get<Minimap>().picture());
    for (const auto [place, pose, team] :
         scene.view<const Pose, const Team, recs::any_of<Depot, Factory>>()) {
        canvas.ring(on_minimap(pose.at), 5, scene.has<Depot>(place) ? 1.5F : 3.5F, color_of(team));
    }
    const Vec low = on_minimap(camera.to_map(field_area.corner));
    const Vec high = on_minimap(camera.to_map(field_area.end()));
    canvas.outline({low, {high.x, low.y}, high, {low.x, high.y}}, 1, white);
}

void draw_card(const Scene& scene, const Card& card, std::size_t number, Image& canvas) {
    const Area area = card_area(number);
    const bool is_affordable = card.offer.credits <= scene.get<Economy>().credits.blue;
    const float centre = area.corner.x + area.size.x / 2;
    canvas.box(area.corner, area.size, slate);
    canvas.paste(area.corner + Vec{0, 22}, card.portrait);
    if (!is_affordable) {
        canvas.box(area.corner, area.size, ink, 0.55F);
    }
    canvas.text(area.corner + Vec{6, 5}, to_string(number + 1), grey);
    canvas.text(area.corner + Vec{24, 5}, fitted(card.type, 9), is_affordable ? white : grey);
    canvas.text({centre, area.corner.y + 73}, to_string(card.offer.credits), is_affordable ? gold : grey, 2,
                Align::centre);
    canvas.text({centre, area.corner.y + 93}, fitted(card.offer.hint, 22), grey, 1, Align::centre);

    for (const auto [base, factory, team] : scene.view<const Factory, const Team>()) {
        const auto queued = team == Team::Blue ? std::ranges::count(factory.queue, card.type) : 0;
        if (queued != 0) {
            canvas.text({area.end().x - 6, area.corner.y + 73}, to_string(queued) + "x", lime, 2,
                        Align::right);
            draw_meter(canvas, {{area.corner.x, area.end().y - 3}, {area.size.x, 3}},
                       factory.queue.front() == card.type ? factory.progress : 0, lime);
        }
    }
}

void draw_selection(const Scene& scene, Vec corner, Image& canvas) {
    constexpr Vec cell{176, 27};
    constexpr int rows = 4;
    std::vector<recs::entity> selected;
    for (const auto [tank] : scene.view<recs::with<Selected>, recs::with<Name>, recs::with<Type>>()) {
        selected.push_back(tank);
    }
    std::ranges::sort(selected);  // A packed scene's own order changes as it sorts itself.
    if (selected.empty()) {
        Vec at = corner + Vec{6, 6};
        for (const char* const line :
             {"Hold depots, and destroy the red base.", "Drag to select. Right click to order.",
              "Click a card to build a tank.", "P pauses, and shows all the keys."}) {
            canvas.text(at, line, grey, corner.x < 800 ? 2 : 1);
            at.y += cell.y;
        }
        return;
    }
    const int room = rows * static_cast<int>((Canvas::size.x - corner.x) / cell.x);
    const auto count = static_cast<int>(selected.size());
    int place = 0;
    for (const recs::entity tank : selected) {
        const int column = place / rows;
        const Vec at =
            corner + Vec{static_cast<float>(column) * cell.x, static_cast<float>(place % rows) * cell.y};
        if (++place == room && count > room) {
            canvas.text(at + Vec{6, 6}, "and " + to_string(count - room + 1) + " more", grey);
            return;
        }
        const Health& health = scene.get<Health>(tank);
        canvas.box(at, cell - Vec{4, 2}, slate);
        canvas.text(at + Vec{6, 5}, fitted(scene.get<Name>(tank), 20), white, 1);
        canvas.text(at + Vec{cell.x - 10, 5}, fitted(scene.get<Type>(tank).name, 9), grey, 1, Align::right);
        draw_meter(canvas, {at + Vec{6, 17}, {cell.x - 16, 3}}, health.points / health.full, lime);
    }
}

// To the right of the field, so that orders can be given meanwhile.
void draw_help(Image& canvas) {
    constexpr std::array<std::array<const char*, 2>, 15> keys{
        {{"Click, drag", "select; click again for the squad"},
         {"Right click", "drive there, or attack that"},
         {"F", "fight your way to the mouse"},
         {"Shift", "add to the selection or the route"},
         {"X", "halt"},
         {"E", "select every tank"},
         {"Tab", "go to the next squad"},
         {"1 to 6", "build"},
         {"Right click", "with no selection: rally there"},
         {"WASD, arrows", "scroll; or drag on the minimap"},
         {"Z", "whole map, or close"},
         {"F5, F9", "save, load"},
         {"I", "inspector"},
         {"O", "autopilot"},
         {"R", "start again"}}};
    Vec at{Canvas::size.x - 292, field_area.corner.y + 12};
    canvas.box(at, {280, 48 + 16 * keys.size()}, ink, 0.85F);
    canvas.text(at + Vec{12, 12}, "Paused", white);
    at += {12, 40};
    for (const auto& [key, effect] : keys) {
        canvas.text(at, key, gold, 1);
        canvas.text(at + Vec{80, 0}, effect, white, 1);
        at.y += 16;
    }
}

void draw_outcome(const Scene& scene, Image& canvas) {
    const Match& match = scene.get<Match>();
    const Sides<int>& losses = scene.get<Losses>().of;
    const bool has_won = match.outcome == Outcome::Won;
    canvas.box({0, 210}, {Canvas::size.x, 150}, ink, 0.8F);
    canvas.text({middle, 230}, has_won ? "VICTORY" : "DEFEAT", has_won ? gold : color_of(Team::Red), 8,
                Align::centre);
    canvas.text({middle, 322},
                "After " + clock_text(match.last_tick) + ", " + to_string(losses.red) + " destroyed and " +
                    to_string(losses.blue) + " lost. R plays again.",
                white, 2, Align::centre);
}

}  // namespace

std::vector<Card> make_cards(const Designs& designs) {
    std::vector<Card> cards;
    for (const std::string& type : types_for_sale(designs)) {
        const Design& design = *design_of(type, designs);
        Scene showroom;
        showroom.spawn(design.prefab, Team::Blue);
        settle(showroom);
        cards.push_back({type, *design.offer, {static_cast<int>(card_area(0).size.x), 50, slate}});
        draw_portrait(showroom, 14, cards.back().portrait);
    }
    return cards;
}

void draw_panels(const Scene& scene, const Camera& camera, const std::vector<Card>& cards,
                 const Notice& notice, Image& canvas) {
    draw_top_bar(scene, canvas);
    canvas.box({0, field_area.end().y}, Canvas::size, ink);
    draw_minimap(scene, camera, canvas);
    for (std::size_t number = 0; number < cards.size(); ++number) {
        draw_card(scene, cards[number], number, canvas);
    }
    draw_selection(scene, card_area(cards.size()).corner + Vec{4, 0}, canvas);

    if (scene.get<Match>().outcome != Outcome::Undecided) {
        draw_outcome(scene, canvas);
    }
    if (scene.get<Pause>().on) {
        draw_help(canvas);
    }
    if (notice.seconds_left > 0) {
        const float top = field_area.end().y - 30;
        canvas.box({0, top}, {Canvas::size.x, 30}, ink, 0.8F);
        canvas.text({middle, top + 8}, fitted(notice.text, 210), notice.color,
                    notice.text.size() > 105 ? 1 : 2, Align::centre);
    }
}

}  // namespace tanks
