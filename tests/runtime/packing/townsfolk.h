// Fills the town, and looks at how its people lie.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/random/dice.h"
#include "support/invariants.h"
#include "towns.recs.h"

template <class SchemaType, class NameType, class PurseType, class JobType>
struct townsfolk {
    using scene_type = recs::scene<SchemaType>;
    using baker = typename JobType::Baker;
    using guard = typename JobType::Guard;

    // Four kinds in random order, made by create() and then set. Each value follows from the index.
    static std::vector<recs::entity> add(scene_type& scene, std::size_t count, std::uint32_t seed = 1) {
        reference::dice roll{seed};
        std::vector<recs::entity> made;
        while (made.size() < count) {
            const recs::entity e = made.emplace_back(scene.create());
            scene.set(e, NameType{e.index()});
            const std::uint32_t kind = roll.below(4);
            if (kind != 0) {
                scene.set(e, PurseType{e.index() * 3});
            }
            if (kind == 2) {
                scene.set(e, baker{{static_cast<std::uint8_t>(e.index()), 1, 2}});
            } else if (kind == 3) {
                scene.template set<guard>(e);
            }
        }
        return made;
    }

    static int kind_of(const scene_type& scene, recs::entity e) {
        return scene.template has<guard>(e)       ? 3
               : scene.template has<baker>(e)     ? 2
               : scene.template has<PurseType>(e) ? 1
                                                  : 0;
    }

    // For each handle its kind, or -1 if it is not alive, or -2 if it has another's data.
    static std::vector<int> kinds_of(const scene_type& scene, const std::vector<recs::entity>& handles) {
        std::vector<int> kinds;
        for (const recs::entity e : handles) {
            const auto* const name = scene.template try_get<NameType>(e);
            const auto* const purse = scene.template try_get<PurseType>(e.index());
            const auto* const bread = scene.template try_get<baker>(e);
            const bool right =
                name != nullptr && name->number == e.index() && scene.entity_at(e.index()) == e &&
                (purse == nullptr || purse->coins == e.index() * 3) &&
                (bread == nullptr || (bread->loaves[0] == e.index() % 256 && bread->loaves[2] == 2));
            kinds.push_back(!scene.alive(e) ? -1 : right ? kind_of(scene, e) : -2);
        }
        return kinds;
    }

    // How many unbroken rows of one kind there are in memory.
    static std::size_t pieces(const scene_type& scene) {
        std::size_t count = 0;
        const NameType* next = nullptr;
        int kind = -1;
        for (const auto [e, name] : scene.template view<const NameType>()) {
            count += &name == next && kind_of(scene, e) == kind ? 0U : 1U;
            next = &name + 1;
            kind = kind_of(scene, e);
        }
        return count;
    }
};

using in_town = townsfolk<town::Schema, town::Name, town::Purse, town::Job>;
using in_fixed_town = townsfolk<fixed_town::Schema, fixed_town::Name, fixed_town::Purse, fixed_town::Job>;
using in_hamlet = townsfolk<hamlet::Schema, hamlet::Name, hamlet::Purse, hamlet::Job>;

template <class Scene>
void destroy_one_in(std::size_t odds, Scene& scene, const std::vector<recs::entity>& handles) {
    reference::dice roll{9};
    for (const recs::entity e : handles) {
        if (roll.one_in(odds)) {
            scene.destroy(e);
        }
    }
}

// Without the systems, which are slow in a test and have no say in what moves.
template <class Scene>
void end_ticks(Scene& scene, int count) {
    while (count-- != 0) {
        scene.end_tick();
    }
}

// The indices in use, in the order of visits.
template <class Scene>
std::vector<recs::index> visit_order(const Scene& scene) {
    std::vector<recs::index> indices;
    for (const recs::entity e : scene.entities()) {
        indices.push_back(e.index());
    }
    return indices;
}
