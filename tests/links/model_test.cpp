// Random calls on a scene and on a naive model, which must agree after each one.
#include <map>
#include <set>
#include <string>
#include <vector>

#include "forest.recs.h"
#include "naive_forest.h"
#include "recs/snapshot.h"
#include "recs/thread_pool.h"
#include "runtime/random/dice.h"
#include "state/save_bytes.h"
#include "support/catch.h"
#include "support/invariants.h"

using namespace forest;

namespace {

using link_types = recs::detail::list<Parent, HeldBy, Bound, Mood::Following>;

// Calls f(a value of that link).
template <class F>
void with_link(std::size_t kind, recs::entity target, F f) {
    recs::detail::for_each_type(link_types{}, [&]<class L>(std::type_identity<L>) {
        recs::detail::place_in<L>(link_types{}) == kind ? f(L{target}) : void();
    });
}

void require_nothing(const std::string& fault) {
    CAPTURE(fault);
    REQUIRE(fault.empty());
}

class play {
public:
    explicit play(std::uint32_t seed) : dice_{seed} {}

    void step() {
        const std::uint32_t roll = dice_.below(100);
        if (roll < 14) {
            model_.all.size() < most_entities ? create() : destroy();
        } else if (roll < 54) {
            link(pick(), dice_.one_in(2) ? 0 : dice_.below(naive::link_count), pick());
        } else if (roll < 60) {
            unlink();
        } else if (roll < 66) {
            destroy();
        } else if (roll < 76) {
            copy();
        } else if (roll < 78) {
            make_chain();
        } else if (roll < 92) {
            tick();
        } else if (roll < 95) {
            scene_.pack();
        } else {
            roll_back();
        }
        require_nothing(first_difference());
    }

    void check_tables() const { require_nothing(broken_invariant(scene_)); }

    std::size_t copied = 0;
    int deepest = 0;

private:
    static constexpr std::size_t most_entities = 70;

    recs::entity pick() {
        if (model_.all.empty() || dice_.one_in(20)) {
            return dice_.one_in(2) ? dead_ : recs::null;
        }
        return std::next(model_.all.begin(), static_cast<int>(dice_.below(model_.all.size())))->first;
    }

    recs::entity adopt(recs::entity e) {
        scene_.get<Node>(e).id = model_.all[e].id = ++last_id_;
        return e;
    }

    void create() {
        // By index too, so that trees cross between chunks.
        if (const recs::index i = dice_.below(scene_.capacity()); dice_.one_in(2)) {
            if (scene_.entity_at(i) == recs::null) {
                scene_.set(i, Node{});
                scene_.set<Depth, Size>(i);
                adopt(scene_.entity_at(i));
            }
            return;
        }
        const std::size_t kind = dice_.below(naive::link_count);
        const recs::entity target = pick();
        const bool is_alive = model_.all.contains(target);
        with_link(kind, target, [&](auto value) {
            const recs::entity made = scene_.create(Node{0, target}, Depth{}, Size{}, std::move(value));
            REQUIRE((made != recs::null) == is_alive);
            if (is_alive) {
                model_.set(kind, adopt(made), target);
                model_.all[made].buddy = target;
            }
        });
    }

    void link(recs::entity holder, std::size_t kind, recs::entity target) {
        const bool accepted = model_.set(kind, holder, target);
        with_link(kind, target, [&](const auto& value) {
            if (dice_.one_in(3)) {
                scene_.defer().set(holder, value);
                scene_.flush();
            } else {
                REQUIRE(scene_.set(holder, value) == accepted);
            }
        });
    }

    void unlink() {
        const recs::entity e = pick();
        const std::size_t kind = dice_.below(naive::link_count);
        if (kind == 3 && dice_.one_in(2)) {
            scene_.set<Mood::Calm>(e);
        } else {
            with_link(kind, e, [&]<class L>(const L&) { scene_.reset<L>(e); });
        }
        if (model_.all.contains(e)) {
            model_.all[e].links[kind] = {};
        }
    }

    void destroy() {
        const std::vector<recs::entity> targets{dead_ = pick(), pick()};
        std::multiset<int> expected;
        scene_.get<Deaths>() = {};
        for (const recs::entity e : targets) {
            model_.destroy(e, expected);
            scene_.defer().destroy(e);
        }
        dice_.one_in(2) ? static_cast<void>(scene_.destroy(targets)) : void();
        scene_.flush();
        const Deaths& deaths = scene_.get<Deaths>();
        REQUIRE(std::multiset<int>{deaths.ids.begin(), deaths.ids.end()} == expected);
        REQUIRE(deaths.with_children == 0);
    }

    void copy() {
        const recs::entity root = pick();
        if (dice_.one_in(3)) {
            prefab_.capture(scene_, root);
            captured_ = model_.family(root);
            REQUIRE(prefab_.size() == captured_.size());
        } else if (model_.all.size() < most_entities && dice_.one_in(2)) {
            scene_.clone(root);
            follow_copy(model_.family(root));
        } else if (model_.all.size() < most_entities) {
            dice_.one_in(2) ? scene_.spawn(prefab_) : scene_.defer().spawn(prefab_);
            scene_.flush();
            follow_copy(captured_);
        }
    }

    // Each copy still has the id of its original.
    void follow_copy(const naive::nodes& originals) {
        std::map<int, recs::entity> by_id;
        for (auto [e, node] : scene_.view<const Node>()) {
            if (!model_.all.contains(e)) {
                by_id[node.id] = e;
            }
        }
        REQUIRE(by_id.size() == originals.size());
        std::map<recs::entity, recs::entity> copies;
        for (const auto& [e, node] : originals) {
            copies[e] = by_id.at(node.id);
        }
        model_.add_copy(originals, copies);
        for (const auto& [original, made] : copies) {
            adopt(made);
        }
        copied += copies.size();
    }

    // Each parent lies after its child, which takes a round for each, and so reaches the deep ones.
    void make_chain() {
        recs::entity below = pick();
        for (int i = 0; i < 40 && model_.all.size() < 2 * most_entities; ++i) {
            const recs::entity above = adopt(scene_.create<Node, Depth, Size>());
            link(std::exchange(below, above), 0, above);
        }
    }

    // Once as the scene is, and again on threads, in a copy that has to work its order out afresh.
    void tick() {
        std::set<recs::entity> sprouting;
        for (int i = 0; i < 3 && model_.all.size() < most_entities; ++i) {
            if (const recs::entity e = pick(); scene_.set<Sprouting>(e)) {
                sprouting.insert(e);
            }
        }
        recs::snapshot<Schema> before;
        before.capture(scene_);
        before.restore(twin_);
        scene_.run();
        twin_.run(pool_);
        REQUIRE(recs::checksum(scene_) == recs::checksum(twin_));
        check_results();
        for (const recs::entity e : sprouting) {
            const recs::entity child = model_.all[e].buddy = adopt(scene_.get<Node>(e).buddy);
            model_.set(0, child, e);
            model_.set(0, adopt(*scene_.linked<Parent>(child).begin()), child);
        }
    }

    void check_results() {
        std::map<recs::entity, int> sizes;
        std::size_t wrong = 0;
        for (const auto& [e, node] : model_.all) {
            int depth = -1;
            for (recs::entity up = e; up != recs::null; up = model_.all.at(up).links[0].target, ++depth) {
                ++sizes[up];
            }
            deepest = std::max(deepest, depth);
            wrong += scene_.get<Depth>(e).value != depth ? 1U : 0U;
        }
        for (const auto& [e, size] : sizes) {
            const Size& found = scene_.get<Size>(e);
            wrong += found.value != size || found.callers != std::ssize(model_.holders(1, e)) ? 1U : 0U;
        }
        REQUIRE(wrong == 0);
    }

    void roll_back() {
        if (snapshot_.empty() || dice_.one_in(3)) {
            snapshot_.capture(scene_);
            save_ = saved(scene_);
            earlier_ = model_;
            earlier_checksum_ = recs::checksum(scene_);
            return;
        }
        if (dice_.one_in(2)) {
            snapshot_.restore(scene_);
        } else {
            require_nothing(load_from(save_, scene_).message());
        }
        REQUIRE(recs::checksum(scene_) == earlier_checksum_);
        model_.all = earlier_.all;
    }

    [[nodiscard]] std::string first_difference() const {
        std::string found = scene_.size() == model_.all.size() ? "" : "the number of entities";
        recs::detail::for_each_type(link_types{}, [&]<class L>(std::type_identity<L>) {
            constexpr std::size_t kind = recs::detail::place_in<L>(link_types{});
            for (const auto& [e, node] : model_.all) {
                const L* const own = scene_.try_get<L>(e);
                const recs::linked_range holders = scene_.linked<L>(e);
                const Node* const values = scene_.try_get<Node>(e);
                if (values == nullptr || values->id != node.id || values->buddy != node.buddy) {
                    found = "the values of " + std::to_string(e.index());
                } else if ((own != nullptr ? own->target : recs::null) != node.links[kind].target) {
                    found = "the target of " + std::to_string(e.index());
                } else if (!holders.empty() && !std::ranges::equal(holders, model_.holders(kind, e))) {
                    found = "the holders of " + std::to_string(e.index());
                } else if (own != nullptr && scene_.linked<L>(own->target).empty()) {
                    found = "the reverse link of " + std::to_string(e.index());
                }
            }
        });
        return found;
    }

    reference::dice dice_;
    recs::scene<Schema> scene_, twin_;
    recs::thread_pool pool_{3, std::chrono::nanoseconds{0}};
    naive::forest model_, earlier_;
    int last_id_ = 0;
    recs::entity dead_;
    recs::prefab<Schema> prefab_;
    naive::nodes captured_;
    recs::snapshot<Schema> snapshot_;
    std::string save_;
    std::uint64_t earlier_checksum_ = 0;
};

}  // namespace

TEST_CASE("links agree with a naive model through random calls") {
    std::size_t copied = 0;
    int deepest = 0;
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
        play game{seed};
        for (int step = 0; step < 400; ++step) {
            CAPTURE(seed, step);
            game.step();
            step % 40 == 0 ? game.check_tables() : void();
        }
        copied += game.copied;
        deepest = std::max(deepest, game.deepest);
    }
    // The calls reach what they are meant to.
    CHECK(copied > 100);
    CHECK(deepest > static_cast<int>(recs::detail::deep_round));
}
