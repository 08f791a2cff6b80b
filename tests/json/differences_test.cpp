// The entries of recs::differences. random_test.cpp compares it with the checksum.
#include <bit>
#include <cstdint>
#include <limits>

#include "json_text.h"
#include "support/catch.h"

using namespace army;

namespace {

struct Twins {
    army_scene left, right;
    recs::entity a, b;

    Twins() {
        for (army_scene* const scene : {&left, &right}) {
            a = scene->create<Local, Notes, Numbers>();
            b = scene->create<Local, Notes, Numbers>();
        }
    }
};

}  // namespace

TEST_CASE_METHOD(Twins, "a difference has the entity, the path and both values") {
    CHECK(recs::differences(left, right).empty());
    right.get<Local>(b).x = 0.5F;
    CHECK(recs::differences(left, right) == std::vector<recs::difference>{{b, "Local.x", "0", "0.5"}});

    right.get<Rules>().leader = b;
    right.get<Numbers>(a).pair[1] = 9;
    left.set<Enemy>(a);
    const recs::entity extra = left.create<Local, Notes, Numbers>();
    left.destroy(extra);
    left.create<Local, Notes, Numbers>();
    right.create<Local, Notes, Numbers>();
    CHECK(differences_of(left, right) == R"(- Rules.leader: null | entity(1, 0)
0 Enemy: {"anger": 1} | absent
0 Numbers.pair[1]: 2 | 9
1 Local.x: 0 | 0.5
2 (entity): absent | alive
2 (entity): alive | absent
)");
}

TEST_CASE_METHOD(Twins, "containers differ by element, and by key where they have keys") {
    Notes& one = left.get<Notes>(a);
    Notes& other = right.get<Notes>(a);
    one.maybe.emplace(std::vector{1, 2});
    other.maybe.emplace(std::vector{1, 3, 4});
    one.seen = {a, b};
    other.seen = {b};
    one.counts = {{"gold", 1}, {"iron", 2}, {"wood", 3}};
    other.counts = {{"wood", 3}, {"iron", 5}};
    other.choice = Mode::Hard;
    CHECK(differences_of(left, right) == R"(0 Notes.maybe[0][1]: 2 | 3
0 Notes.maybe[0][2]: absent | 4
0 Notes.seen[entity(0, 0)]: entity(0, 0) | absent
0 Notes.counts["gold"]: 1 | absent
0 Notes.counts["iron"]: 2 | 5
0 Notes.choice: {"0": {"low": 0, "high": 0}} | {"Mode": "Hard"}
)");
}

TEST_CASE_METHOD(Twins, "what a checksum leaves out is no difference") {
    left.get<Local>(a).x = std::numeric_limits<float>::quiet_NaN();
    right.get<Local>(a).x = std::bit_cast<float>(0xffc00001U);
    for (int i = 0; i != 20; ++i) {
        left.get<Notes>(a).counts[std::to_string(i)] = i;
        right.get<Notes>(a).counts[std::to_string(19 - i)] = 19 - i;
    }
    left.set<Cache>(a);
    left.set<Cache>(recs::index{150});
    left.get<Log>().targets.push_back(a);
    left.set(b, Enemy{5});
    left.reset<Enemy>(b);
    CHECK(recs::checksum(left) == recs::checksum(right));
    CHECK(differences_of(left, right).empty());

    left.get<Local>(a).y = 0.0F;
    right.get<Local>(a).y = -0.0F;
    CHECK(differences_of(left, right) == "0 Local.y: 0 | -0.0\n");
}

TEST_CASE_METHOD(Twins, "the order of links is a difference") {
    left.set(a, HeldBy{a});
    left.set(b, HeldBy{a});
    right.set(b, HeldBy{a});
    right.set(a, HeldBy{a});
    CHECK(differences_of(left, right) == "0 linked<HeldBy>[0]: entity(0, 0) | entity(1, 0)\n");
}

TEST_CASE_METHOD(Twins, "a difference that lies deeper than any path is still listed") {
    for (army_scene* const scene : {&left, &right}) {
        scene->set<Nest>(a);
        Nest* nest = &scene->get<Nest>(a);
        for (int level = scene == &left ? 600 : 601; level != 0; --level) {
            nest = &nest->inner.emplace_back();
        }
    }
    const std::vector<recs::difference> found = recs::differences(left, right);
    CHECK((found.size() == 1 && found[0].path == "Nest"));
}
