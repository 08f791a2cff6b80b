// Random sequences of the calls on entities, beside a naive model.
#include <array>
#include <functional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "calls.recs.h"
#include "runtime/random/description.h"
#include "runtime/random/dice.h"
#include "support/catch.h"
#include "support/invariants.h"

namespace calls {
namespace {

using reference::id;
using components = std::tuple<Plain, Brief, Root, Root::Left, Root::Left::Leaf, Root::Right>;
enum : id { plain, brief, root, left, leaf, right, component_count };

const reference::description shape{capacity, {{}, {}, {}, {root}, {left}, {root}}, {}};
constexpr bool packed = SCHEMA_IS_PACKED;
constexpr std::array defaults{1, 0, 2, 3, 4, 0};

// Calls f(C{}) for the component with that number.
template <id Next = 0, class F>
void with_component(id c, const F& f) {
    if constexpr (Next < component_count) {
        c == Next ? f(std::tuple_element_t<Next, components>{}) : with_component<Next + 1>(c, f);
    }
}

// The model does not predict handles. It learns each when it first appears, and knows when it ends.
struct slot {
    std::array<bool, component_count> has{};
    std::array<int, component_count> values = defaults;
    bool created = false;
    recs::entity handle;

    [[nodiscard]] bool in_use() const { return created || has[plain] || has[brief] || has[root]; }

    void set(id c) {
        for (id other = 0; other < component_count; ++other) {
            has[other] = shape.contains(other, c) || (has[other] && !shape.on_different_branches(other, c));
        }
    }

    void reset(id c) {
        for (id other = 0; other < component_count; ++other) {
            has[other] = has[other] && !shape.contains(c, other);
        }
    }

    void destroy() { *this = {{}, values, false, recs::null}; }

    void forget_absent_values() {
        for (id c = 0; c < component_count; ++c) {
            values[c] = has[c] ? values[c] : defaults[c];
        }
    }
};

class trial {
public:
    trial(std::uint32_t seed, balance_sheet& balances) : roll_{seed}, balances_{balances} {
        scene_.get<Books>().balances = &balances;
    }

    void step(bool growing) {
        const id c = roll_.below(component_count);
        const int value = static_cast<int>(roll_.below(1000));
        const std::uint32_t choice = roll_.below(100);
        with_component(c, [&]<class C>(C) {
            if (choice < (growing ? 35U : 5U)) {
                create(c, C{value});
            } else if (choice < 55) {
                change_by_handle(c, C{value}, !growing && roll_.one_in(2));
            } else if (choice < 80) {
                change_by_index(c, C{value});
            } else if (choice < 92) {
                defer(c, C{value});
            } else if (choice < 94) {
                scene_.reset_all<C>();
                for (slot& one : slots_) {
                    one.reset(c);
                }
            } else {
                change_whole_scene();
            }
        });
    }

    // Asking about entities brings their tables up to date, so it must not follow every step.
    void check(bool with_entities) {
        std::vector<recs::entity> in_use;
        std::array<recs::index, component_count> counts{};
        for (const recs::index i : order_of(scene_)) {
            slot& expected = slots_[i];
            if (packed) {
                expected.forget_absent_values();
            }
            for (id c = 0; c < component_count; ++c) {
                with_component(c, [&]<class C>(C) {
                    expect(scene_.has<C>(i) == expected.has[c], "presence", i);
                    expect(std::as_const(scene_).get<C>(i).value == expected.values[c], "value", i);
                });
                expect(c < root || balances_[i][c - root] == (expected.has[c] ? 1 : 0), "hook balance", i);
                counts[c] += expected.has[c] ? 1U : 0U;
            }
            if (expected.in_use() && expected.handle == recs::null) {
                learn(scene_.entity_at(i));
            }
            expect(scene_.entity_at(i) == (expected.in_use() ? expected.handle : recs::null), "handle", i);
            if (expected.in_use()) {
                in_use.push_back(expected.handle);
            }
        }
        for (id c = 0; c < component_count; ++c) {
            with_component(c, [&]<class C>(C) { expect(scene_.count<C>() == counts[c], "count", c); });
        }
        if (with_entities) {
            REQUIRE(scene_.size() == in_use.size());
            REQUIRE(std::vector(scene_.entities().begin(), scene_.entities().end()) == in_use);
        }
        REQUIRE(broken_invariant(scene_).empty());
        steps_while_moving += is_moving(scene_) ? 1 : 0;
    }

    int refused_creates = 0;
    int steps_while_moving = 0;

private:
    // Catch's own assertions are too slow for every slot after every step.
    static void expect(bool holds, const char* what, std::size_t where) {
        if (!holds) {
            FAIL("wrong " << what << " at " << where);
        }
    }

    void learn(recs::entity e) {
        REQUIRE(e != recs::null);
        REQUIRE(ever_seen_.insert(e).second);
        slots_[e.index()].handle = e;
        known_.push_back(e);
    }

    [[nodiscard]] slot* living(recs::entity e) {
        return e != recs::null && slots_[e.index()].in_use() && slots_[e.index()].handle == e
                   ? &slots_[e.index()]
                   : nullptr;
    }

    recs::entity any_handle() {
        return roll_.one_in(4) ? known_[roll_.below(known_.size())] : slots_[roll_.below(capacity)].handle;
    }

    template <class C>
    void create(id c, C value) {
        const bool with_value = roll_.one_in(2);
        const recs::entity e = with_value ? scene_.create(value) : scene_.create<C>();
        if (e == recs::null) {
            ++refused_creates;
            REQUIRE(std::all_of(slots_.begin(), slots_.end(), std::mem_fn(&slot::in_use)));
            return;
        }
        slot& made = slots_[e.index()];
        REQUIRE_FALSE(made.in_use());
        learn(e);
        made.created = true;
        made.set(c);
        made.values = defaults;
        made.values[c] = with_value ? value.value : defaults[c];
    }

    enum class change { destroy, reset, set, set_value };

    bool apply(change what, slot* target, id c, int value) {
        if (target != nullptr) {
            what == change::destroy ? target->destroy()
            : what == change::reset ? target->reset(c)
                                    : target->set(c);
            target->values[c] = what == change::set_value ? value : target->values[c];
            if (packed) {
                target->forget_absent_values();
            }
        }
        return target != nullptr;
    }

    // For the scene, by index or by handle, and for its queue.
    template <class Receiver, class Target, class C>
    static auto flip(Receiver&& receiver, change what, Target target, C value) {
        return what == change::reset ? receiver.template reset<C>(target)
               : what == change::set ? receiver.template set<C>(target)
                                     : receiver.template set<C>(target, value);
    }

    template <class C>
    void change_by_handle(id c, C value, bool destroys) {
        const recs::entity e = any_handle();
        const change what = destroys ? change::destroy : static_cast<change>(roll_.below(4));
        const bool held = living(e) != nullptr && living(e)->has[c];
        REQUIRE(scene_.alive(e) == (living(e) != nullptr));
        REQUIRE((scene_.ref(e).try_get<C>() != nullptr) == held);
        REQUIRE(scene_.view<C>().contains(e) == held);
        const bool done = what == change::destroy ? scene_.destroy(e) : flip(scene_, what, e, value);
        REQUIRE(done == apply(what, living(e), c, value.value));
    }

    template <class C>
    void change_by_index(id c, C value) {
        const recs::index i = roll_.below(capacity);
        const auto what = static_cast<change>(1 + roll_.below(3));
        flip(scene_, what, i, value);
        apply(what, &slots_[i], c, value.value);
    }

    template <class C>
    void defer(id c, C value) {
        const recs::entity e = any_handle();
        const auto what = static_cast<change>(roll_.below(4));
        what == change::destroy ? scene_.defer().destroy(e) : flip(scene_.defer(), what, e, value);
        deferred_.emplace_back([this, what, e, c, value] { apply(what, living(e), c, value.value); });
    }

    void change_whole_scene() {
        if (roll_.one_in(60)) {
            scene_.init();
            slots_ = {};
            deferred_.clear();
        } else if (roll_.one_in(10)) {
            scene_.pack();
        } else if (roll_.one_in(5)) {
            // Quiet ticks, in which a packed scene comes to trust its components.
            for (std::uint32_t left = 1 + roll_.below(20); left != 0; --left) {
                scene_.end_tick();
            }
            end_tick();
        } else if (roll_.one_in(4)) {
            scene_.shrink_to_fit();
            for (slot& one : slots_) {
                one.forget_absent_values();
            }
        } else {
            const bool ticks = roll_.one_in(2);
            ticks ? scene_.run() : scene_.flush();
            for (const auto& command : std::exchange(deferred_, {})) {
                command();
            }
            if (ticks) {
                tick();
            }
        }
    }

    void tick() {
        for (slot& one : slots_) {
            if (one.has[brief] && !one.has[root]) {
                one.has[plain] = one.values[brief] % 2 == 0;
            }
        }
        end_tick();
    }

    void end_tick() {
        for (slot& one : slots_) {
            one.reset(brief);
            one.reset(leaf);
        }
    }

    reference::dice roll_;
    balance_sheet& balances_;
    recs::scene<Schema> scene_;
    std::array<slot, capacity> slots_{};
    std::vector<recs::entity> known_{recs::null};
    std::set<recs::entity> ever_seen_;
    std::vector<std::function<void()>> deferred_;
};

}  // namespace

TEST_CASE("random calls on entities agree with a naive model") {
    int refused_creates = 0;
    int steps_while_moving = 0;
    for (std::uint32_t seed = 1; seed <= 3; ++seed) {
        balance_sheet balances{};
        {
            trial tried{seed, balances};
            for (int step = 0; step < 1'500; ++step) {
                CAPTURE(seed, step);
                tried.step(step % 1'000 < 600);
                tried.check(step % 23 == 0);
            }
            refused_creates += tried.refused_creates;
            steps_while_moving += tried.steps_while_moving;
        }
        CHECK((balances == balance_sheet{}));
    }
    CHECK(refused_creates != 0);
    CHECK((steps_while_moving != 0) == packed);
}

}  // namespace calls
