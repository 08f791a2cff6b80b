// Seeded random scenes with links, handles and hierarchies, in a default schema and a packed one.
#include <algorithm>
#include <cstddef>
#include <map>
#include <random>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "json_text.h"
#include "support/catch.h"

namespace {

template <class S, class L, class E, class P, class H, class A, class C, class R>
struct types_of {
    using Scene = recs::scene<S>;
    using Local = L;
    using Enemy = E;
    using Parent = P;
    using HeldBy = H;
    using Aim = A;
    using Cache = C;
    using Rules = R;
};

using default_types = types_of<army::Schema, army::Local, army::Enemy, army::Parent, army::HeldBy, army::Aim,
                               army::Cache, army::Rules>;
using packed_types =
    types_of<packed_army::Schema, packed_army::Local, packed_army::Enemy, packed_army::Parent,
             packed_army::HeldBy, packed_army::Aim, packed_army::Cache, packed_army::Rules>;

// Local::y is a serial number, by which an entity is known in another scene.
template <class T>
struct Editor {
    typename T::Scene scene;
    std::vector<recs::entity> made{recs::null};

    void edit(std::mt19937::result_type seed, bool may_create = true) {
        std::minstd_rand random{static_cast<std::minstd_rand::result_type>(seed)};
        const recs::entity e = made[random() % made.size()];
        const std::size_t pool = random() % 2 == 0 ? made.size() : (std::min)(made.size(), std::size_t{4});
        const recs::entity other = made[random() % pool];
        const int small = static_cast<int>(random() % 2);
        switch (random() % (may_create ? 24 : 16)) {
        case 0:
            scene.destroy(random() % 4 == 0 ? e : recs::null);
            break;
        case 1:
        case 2:
            scene.set(e, typename T::Parent{other});
            break;
        case 3:
        case 4:
            scene.set(e, typename T::HeldBy{other, small});
            break;
        case 5:
        case 14:
        case 15:
            if (const auto* const held = std::as_const(scene).template try_get<typename T::HeldBy>(e)) {
                const typename T::HeldBy again = *held;
                scene.template reset<typename T::HeldBy>(e);
                scene.set(e, again);
            }
            break;
        case 6:
            scene.set(e, typename T::Aim{other});
            break;
        case 7:
            small == 0 ? scene.template set<typename T::Enemy::Boss>(e)
                       : scene.template set<typename T::Enemy::Minion>(e);
            break;
        case 8:
            scene.template reset<typename T::Enemy>(e);
            break;
        case 9:
            scene.template set<typename T::Cache>(e);
            break;
        case 10:
            scene.template get<typename T::Rules>().leader = other;
            break;
        case 11:
            scene.pack();
            break;
        case 12:
        case 13:
            if (auto* const local = scene.template try_get<typename T::Local>(e)) {
                local->x = small == 0 ? 0.0F : -0.0F;
            }
            break;
        default:
            made.push_back(scene.create(typename T::Local{0, static_cast<float>(made.size())}));
        }
    }
};

// All that a file must keep, told without JSON and without handles.
template <class T>
std::map<std::string, std::string> description_of(const typename T::Scene& scene) {
    const auto serial = [&](recs::entity e) {
        return scene.alive(e) ? std::to_string(static_cast<int>(scene.template get<typename T::Local>(e).y))
                              : "none";
    };
    std::map<std::string, std::string> all{
        {"leader", serial(scene.template get<typename T::Rules>().leader)}};
    for (const recs::entity e : scene.entities()) {
        std::string& text = all[serial(e)];
        text += std::to_string(scene.template get<typename T::Local>(e).x);
        text += scene.template has<typename T::Enemy>(e) ? " enemy" : "";
        text += scene.template has<typename T::Enemy::Boss>(e) ? " boss" : "";
        text += scene.template has<typename T::Enemy::Minion>(e) ? " minion" : "";
        if (const auto* const aim = scene.template try_get<typename T::Aim>(e)) {
            text += " aims at " + serial(aim->at);
        }
        if (const auto* const parent = scene.template try_get<typename T::Parent>(e)) {
            text += " under " + serial(parent->of);
        }
        if (const auto* const held = scene.template try_get<typename T::HeldBy>(e)) {
            text += " held by " + serial(held->owner) + " in " + std::to_string(held->pocket);
        }
        for (const recs::entity child : holders_of<typename T::Parent>(scene, e)) {
            text += " child " + serial(child);
        }
        for (const recs::entity item : holders_of<typename T::HeldBy>(scene, e)) {
            text += " item " + serial(item);
        }
    }
    return all;
}

}  // namespace

TEMPLATE_TEST_CASE("a random scene reads back with the same entities, values and order of links", "",
                   default_types, packed_types) {
    int with_lists = 0;
    for (unsigned seed = 0; seed != 30; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        Editor<TestType> editor;
        for (unsigned step = 0; step != 15 * seed; ++step) {
            editor.edit(random());
        }
        const std::string text = json_of(editor.scene);
        typename TestType::Scene copy;
        REQUIRE(read_text(copy, text).message().empty());
        REQUIRE(copy.size() == editor.scene.size());
        REQUIRE(description_of<TestType>(copy) == description_of<TestType>(editor.scene));
        with_lists += text.find("\"linked\"") != std::string::npos ? 1 : 0;
    }
    CHECK(with_lists > 15);
}

TEMPLATE_TEST_CASE("there is no difference exactly when checksums agree", "", default_types, packed_types) {
    int equal = 0;
    std::string paths;
    for (unsigned seed = 0; seed != 250; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        Editor<TestType> left, right;
        for (int step = 0; step != 150; ++step) {
            const auto both = random();
            left.edit(both, step < 40);
            right.edit(both, step < 40);
        }
        left.edit(random());
        const std::string found = differences_of(left.scene, right.scene);
        REQUIRE(found.empty() == (recs::checksum(left.scene) == recs::checksum(right.scene)));
        equal += found.empty() ? 1 : 0;
        paths += found;
    }
    CHECK((equal > 25 && equal < 225));
    CHECK(paths.find("linked<HeldBy>") != std::string::npos);
    CHECK((paths.find("(slot)") != std::string::npos) == std::is_same_v<TestType, packed_types>);
}
