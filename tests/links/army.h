// What the tests of links and prefabs share.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "links.recs.h"
#include "support/catch.h"
#include "support/invariants.h"

using handles = std::vector<recs::entity>;

template <class Link, class Schema>
handles holders(const recs::scene<Schema>& scene, recs::entity e) {
    const recs::linked_range all = scene.template linked<Link>(e);
    return {all.begin(), all.end()};
}

struct Army {
    recs::scene<army::Schema> scene;

    Army() = default;
    Army(const Army&) = delete;
    ~Army() {
        army::Glass::brittle = false;
        scene.get<army::Log>().throws_at = 0;
        CHECK(broken_invariant(scene).empty());
    }

    template <class... Cs>
    recs::entity named(char letter, const Cs&... values) {
        return scene.create(army::Name{letter}, values...);
    }

    std::string take_log() { return std::exchange(scene.get<army::Log>().text, {}); }
};
