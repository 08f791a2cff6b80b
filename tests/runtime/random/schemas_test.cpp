// Random schemas with random systems, fused and on threads, beside the interpreter.
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "random_schemas.recs.h"
#include "recs/thread_pool.h"
#include "runtime/random/dice.h"
#include "runtime/random/interpreter.h"
#include "support/catch.h"
#include "support/invariants.h"

namespace reference {
namespace {

// A real scene without its types, so that the test itself is compiled once.
struct subject {
    virtual ~subject() = default;
    virtual void set(id c, recs::index slot, std::uint32_t value) = 0;
    virtual void reset(id c, recs::index slot) = 0;
    virtual void run(recs::thread_pool* pool) = 0;
    virtual void end_tick() = 0;
    virtual void pack() = 0;
    [[nodiscard]] virtual bool has_moves_outstanding() const = 0;
    [[nodiscard]] virtual std::vector<recs::index> order() const = 0;
    [[nodiscard]] virtual std::string broken() const = 0;
    [[nodiscard]] virtual cell at(id c, recs::index slot) const = 0;
    [[nodiscard]] virtual recs::index count(id c) const = 0;
    [[nodiscard]] virtual recs::index size() const = 0;
    [[nodiscard]] virtual decltype(state::resources) resources() const = 0;
};

template <class Schema, class Components, class Resources>
struct real_scene;

template <class Schema, class... Cs, class... Rs>
struct real_scene<Schema, std::tuple<Cs...>, std::tuple<Rs...>> : subject {
    using scene_type = recs::scene<Schema>;
    scene_type scene;

    template <class C>
    static void set_one(scene_type& scene, recs::index slot, [[maybe_unused]] std::uint32_t value) {
        if constexpr (std::is_empty_v<C>) {
            scene.template set<C>(slot);
        } else {
            scene.set(slot, C{value});
        }
    }

    template <class C>
    static void reset_one(scene_type& scene, recs::index slot) {
        scene.template reset<C>(slot);
    }

    template <class C>
    static cell cell_of(const scene_type& scene, recs::index slot) {
        cell found{scene.template has<C>(slot), 0};
        if constexpr (!std::is_empty_v<C>) {
            found.value = scene.template get<C>(slot).value;
        }
        return found;
    }

    void set(id c, recs::index slot, std::uint32_t value) override {
        std::array{&set_one<Cs>...}[c](scene, slot, value);
    }
    void reset(id c, recs::index slot) override { std::array{&reset_one<Cs>...}[c](scene, slot); }
    void run(recs::thread_pool* pool) override { pool != nullptr ? scene.run(*pool) : scene.run(); }
    void end_tick() override { scene.end_tick(); }
    void pack() override { scene.pack(); }
    [[nodiscard]] bool has_moves_outstanding() const override { return is_moving(scene); }
    [[nodiscard]] std::vector<recs::index> order() const override { return order_of(scene); }
    [[nodiscard]] std::string broken() const override { return broken_invariant(scene); }
    [[nodiscard]] cell at(id c, recs::index slot) const override {
        return std::array{&cell_of<Cs>...}[c](scene, slot);
    }
    [[nodiscard]] recs::index count(id c) const override {
        return std::array{scene.template count<Cs>()...}[c];
    }
    [[nodiscard]] recs::index size() const override { return scene.size(); }
    [[nodiscard]] decltype(state::resources) resources() const override {
        return {scene.template get<Rs>().value...};
    }
};

void require_equal(const subject& real, const interpreter& model) {
    std::vector<char> used(model.schema().capacity);
    for (id c = 0; c < model.now().cells.size(); ++c) {
        recs::index present = 0;
        for (recs::index slot = 0; slot < used.size(); ++slot) {
            cell expected = model.now().cells[c][slot];
            if (const component& one = model.schema().components[c];
                one.fresh && !one.tag && !expected.present) {
                expected.value = one.default_value;
            }
            if (real.at(c, slot) != expected) {
                FAIL("component " << c << " differs in slot " << slot);
            }
            present += expected.present ? 1 : 0;
            used[slot] = used[slot] != 0 || expected.present ? 1 : 0;
        }
        REQUIRE(real.count(c) == present);
    }
    REQUIRE(real.size() == static_cast<recs::index>(std::count(used.begin(), used.end(), 1)));
    REQUIRE(real.resources() == model.now().resources);
    REQUIRE(real.broken().empty());
}

// Sets or resets each component over a span, densely or at a stride that leaves words nearly empty.
void disturb(dice& roll, subject& real, interpreter& model, bool sparse) {
    const recs::index capacity = model.schema().capacity;
    for (id c = 0; c < model.schema().components.size(); ++c) {
        const recs::index first = roll.below(capacity / 2);
        const recs::index last = roll.one_in(2) ? capacity : first + roll.below(capacity - first);
        const recs::index stride = sparse ? 24 : 1 + roll.below(2) * roll.below(4);
        const bool sets = !roll.one_in(4);
        for (recs::index slot = first / stride * stride; slot < last; slot += stride) {
            const std::uint32_t value = roll.bits();
            sets ? real.set(c, slot, value) : real.reset(c, slot);
            sets ? model.set(c, slot, value) : model.reset(c, slot);
        }
    }
}

// So that the next tick runs on a scene that is half sorted, and goes on sorting it.
void wait_for_moves(subject& real, interpreter& model) {
    for (int tick = 0, moving = 0; moving < 4; ++tick) {
        REQUIRE(tick < 128);
        real.end_tick();
        moving += real.has_moves_outstanding() ? 1 : 0;
    }
    model.end_tick();
}

void compare(std::uint32_t seed, bool packed, subject& real, bool sparse) {
    recs::thread_pool pool(3, std::chrono::nanoseconds{0});
    interpreter model{random_description(seed, packed)};
    dice roll{seed};
    for (int tick = 0; tick < 4; ++tick) {
        CAPTURE(seed, sparse, tick);
        // Every other tick starts from what the last one left, and may reuse its cached matches.
        if (tick % 2 == 0) {
            disturb(roll, real, model, sparse);
            REQUIRE(real.broken().empty());
        } else if (packed) {
            tick == 1 ? wait_for_moves(real, model) : real.pack();
        }
        model.run(real.order());
        real.run(tick == 0 || tick == 3 ? &pool : nullptr);
        require_equal(real, model);
    }
}

template <class... Names>
void compare_all(std::tuple<Names...>, bool sparse) {
    (compare(Names::seed, Names::packed,
             *std::make_unique<
                 real_scene<typename Names::schema, typename Names::components, typename Names::resources>>(),
             sparse),
     ...);
}

}  // namespace

TEST_CASE("random schemas tick as the interpreter does") {
    compare_all(random_schemas{}, GENERATE(false, true));
}

}  // namespace reference
