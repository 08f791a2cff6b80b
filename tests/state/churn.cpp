#include "churn.h"

#include <bit>

namespace zoo {

std::vector<std::uint64_t> churn(scene& target, std::uint64_t seed, int steps) {
    const auto below = [&](std::uint32_t limit) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::uint32_t>(seed >> 33U) % limit;
    };
    std::vector<std::uint64_t> made;
    for (int step = 0; step < steps; ++step) {
        const recs::index reach = below(8) == 0 ? scene::capacity() : 400;
        const recs::index slot = below(reach);
        const auto amount = static_cast<float>(below(1000)) / 8;
        switch (below(12)) {
        case 0:
        case 1:
            made.push_back(target.create(Body{{amount, 1}, '\xe9'}, Animal::Bird{amount}).bits());
            break;
        case 2:
            made.push_back(target.create(Mind{Mood::Angry, 6, -7, true, target.entity_at(slot)}).bits());
            break;
        case 3:
            made.push_back(target.create().bits());
            break;
        case 4:
        case 5:
            target.destroy(target.entity_at(slot));
            break;
        case 6:
            target.set<Animal::Fish>(slot);
            break;
        case 7:
            target.set(slot, Route{{{{amount, 2}, {3, 4}}}, {{-step, 1}, {2, 3}}, {slot}});
            break;
        case 8:
            target.reset<Route, Animal>(slot);
            break;
        case 9:
            target.get<Keeper>().notes.emplace_back(step, "a note too long for the string itself");
            target.get<Keeper>().gates.push_back(slot % 2 == 0);
            break;
        case 10:
            target.set(slot, Body{{amount, amount}});
            target.reset<Body>(slot + 1 < scene::capacity() ? slot + 1 : slot);
            break;
        default:
            if (below(16) == 0) {
                target.run();
            }
        }
    }
    return made;
}

std::string describe(const scene& source, absent_slots absent) {
    std::string text;
    const auto add = [&](auto... numbers) { ((text += std::to_string(numbers) + ' '), ...); };
    const auto add_data = [&](recs::index i, bool all) {
        if (const auto& body = source.get<Body>(i); all || source.has<Body>(i)) {
            add(std::bit_cast<std::uint64_t>(body.position), int{body.grade}, static_cast<int>(body.mass));
        }
        if (const auto& mind = source.get<Mind>(i); all || source.has<Mind>(i)) {
            add(static_cast<int>(mind.mood), mind.fear + 0, mind.trust + 0, mind.asleep + 0,
                mind.follows.bits());
        }
        if (const auto& route = source.get<Route>(i); all || source.has<Route>(i)) {
            add(std::bit_cast<std::uint64_t>(route.stops[0]), route.visits[0][0], route.visits[1][1],
                route.colour);
        }
        add(all || source.has<Animal>(i) ? source.get<Animal>(i).age : -1);
    };
    for (const recs::entity e : source.entities()) {
        add(e.bits(), source.has<Body>(e), source.has<Mind>(e), source.has<Route>(e),
            source.has<Animal::Bird>(e), source.has<Animal::Fish>(e));
        add_data(e.index(), false);
        text += '\n';
    }
    // A sample, because reading a slot touches its block.
    for (recs::index i = 0; absent == absent_slots::included && i < 400; ++i) {
        add_data(i, true);
    }
    add(source.size(), source.count<Body>(), source.count<Animal>(),
        source.view<const Body, const Animal>().size());
    const auto& keeper = source.get<Keeper>();
    add(keeper.ticks, keeper.family.children.size(), source.dropped_creates());
    for (const auto& [step, note] : keeper.notes) {
        text += std::to_string(step) + note;
    }
    for (const bool open : keeper.gates) {
        text += open ? '1' : '0';
    }
    return text + keeper.name;
}

}  // namespace zoo
