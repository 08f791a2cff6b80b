// Random schemas with random systems, fused and on threads, beside the interpreter.
#include <algorithm>
#include <deque>
#include <optional>
#include <string>

#include "runtime/random/dice.h"
#include "runtime/random/interpreter.h"
#include "runtime/random/subject.h"
#include "support/catch.h"

namespace reference {
namespace {

void require_same_summary(const subject& real, const world& model) {
    const summary found = real.summarise();
    for (id e = 0; e < event_count; ++e) {
        CAPTURE(e);
        REQUIRE(found.events[e].size() == model.events[e].recent.size());
        for (std::size_t n = 0; n < found.events[e].size(); ++n) {
            if (const letter& expected = model.events[e].recent[n]; found.events[e][n] != expected) {
                CAPTURE(found.events[e][n].target.bits(), expected.target.bits(), found.events[e][n].value,
                        expected.value);
                FAIL("event " << n << " differs");
            }
        }
    }
    REQUIRE((found.resources == model.resources));
    REQUIRE(found.dropped_events == model.dropped_events);
    REQUIRE(found.dropped_creates == model.dropped_creates);
}

void require_same_entities(const subject& real, const world& model) {
    REQUIRE(real.broken().empty());
    const summary totals = real.summarise();
    const recs::index capacity = model.schema().capacity;
    for (id c = 0; c < model.cells.size(); ++c) {
        const bool fresh = model.schema().components[c].fresh;
        const fields blank = model.default_of(c);
        recs::index present = 0;
        for (recs::index i = 0; i < capacity; ++i) {
            const cell& expected = model.cells[c][i];
            const cell found = real.at(c, i);
            if (found.present != expected.present ||
                found.data != (fresh && !expected.present ? blank : expected.data)) {
                CAPTURE(found.present, expected.present, found.data.value, expected.data.value,
                        found.data.link.bits(), expected.data.link.bits());
                FAIL("component " << c << " differs at index " << i);
            }
            present += expected.present ? 1 : 0;
        }
        REQUIRE(totals.counts[c] == present);
    }
    recs::index size = 0;
    for (recs::index i = 0; i < capacity; ++i) {
        const bool used = model.in_use(i);
        if (real.entity_at(i) != (used ? model.handle(i) : recs::null)) {
            FAIL("the handle differs at index " << i);
        }
        size += used ? 1 : 0;
    }
    REQUIRE(totals.size == size);
}

// Makes the same random calls on a real scene and on the interpreter.
class game {
public:
    game(const description& schema, subject& real, std::uint32_t seed, bool sparse)
        : schema_{schema}, real_{real}, model_{schema}, roll_{seed}, sparse_{sparse} {
        for (const unsigned threads : {1U, 2U, 3U, 8U}) {
            pools_.emplace_back(threads, std::chrono::nanoseconds{0});
        }
    }

    void play() {
        for (id c = 0; c < schema_.components.size(); ++c) {
            disturb(c);
        }
        run_whole();
        if (schema_.packed) {
            wait_for_moves();
        }
        // A small scene is quick, so it gets the long histories.
        const bool small = schema_.capacity < 1000;
        for (int step = 0; step < (small ? 400 : 24); ++step) {
            CAPTURE(step);
            // Some steps start from what the last one left, and may reuse its cached matches.
            while (!roll_.one_in(3)) {
                meddle();
            }
            advance();
            INFO("the last steps:" << history_.substr(history_.size() -
                                                      std::min<std::size_t>(history_.size(), 200)));
            require_same_summary(real_, model_);
            if (small) {
                require_same_entities(real_, model_);
            }
        }
        require_same_entities(real_, model_);
    }

private:
    recs::thread_pool* any_pool() { return roll_.one_in(3) ? nullptr : &pools_[roll_.below(pools_.size())]; }
    recs::index any_index() { return roll_.below(schema_.capacity); }

    recs::entity any_handle() {
        const recs::index i = any_index();
        return model_.in_use(i) ? model_.handle(i) : recs::null;
    }

    template <class Real, class Model>
    void on_both(Real real_step, Model model_step) {
        placement places{real_.order(), {}};
        real_step();
        places.births = real_.take_births();
        model_step(places);
        REQUIRE(places.births.empty());
    }

    void run_whole() {
        on_both([&] { real_.run(any_pool()); }, [&](placement& places) { model_.run_whole(places); });
    }

    void end_tick() {
        on_both([&] { real_.end_tick(); }, [&](placement& places) { model_.end_tick(places); });
    }

    void advance() {
        const std::uint32_t kind = roll_.below(10);
        history_ += " advance " + std::to_string(kind);
        if (kind < 2) {
            run_whole();
        } else if (kind < 7) {
            const std::size_t first = roll_.below(group_count);
            const std::size_t last = first + roll_.below(group_count - first);
            on_both([&] { real_.run(first, last, any_pool()); },
                    [&](placement& places) { model_.run(first, last, places); });
        } else if (kind < 9) {
            end_tick();
        } else {
            const id s = roll_.below(lone_system_count);
            on_both([&] { real_.run_alone(s); }, [&](placement& places) { model_.run_alone(s, places); });
        }
    }

    // So that the next tick runs on a scene that is half sorted, and goes on sorting it.
    void wait_for_moves() {
        for (int tick = 0, moving = 0; moving < 4 && tick < 128; ++tick) {
            end_tick();
            moving += real_.has_moves_outstanding() ? 1 : 0;
            note(seen::half_sorted_scene, moving == 4);
        }
    }

    void meddle() {
        const std::uint32_t kind = roll_.below(12);
        history_ += " meddle " + std::to_string(kind);
        switch (kind) {
        case 0:
        case 1:
        case 2:
            return disturb(roll_.below(schema_.components.size()));
        case 3:
        case 4:
            return write_through_get();
        case 5:
            return create_and_destroy();
        case 6:
        case 7:
            return send();
        case 8:
            return real_.pack();
        case 9:
            return save_and_load();
        default:
            return capture_or_restore();
        }
    }

    // Sets or resets it over a span, densely or at a stride that leaves words nearly empty.
    void disturb(id c) {
        const recs::index capacity = schema_.capacity;
        const recs::index first = roll_.below(capacity / 2);
        const recs::index last = roll_.one_in(2) ? capacity : first + roll_.below(capacity - first);
        const recs::index gap = roll_.one_in(2) ? 0 : roll_.below(4);
        const recs::index stride = sparse_ ? 24 : 1 + gap;
        const bool sets = !roll_.one_in(4);
        for (recs::index i = first / stride * stride; i < last; i += stride) {
            const fields data = any_value(c, i);
            sets ? real_.set(c, i, data) : real_.reset(c, i);
            sets ? model_.set(c, i, data) : model_.reset(c, i);
        }
    }

    // At times the one that it has.
    fields any_value(id c, recs::index i) {
        const fields& old = model_.cells[c][i].data;
        if (roll_.one_in(4) && !is_provisional(old.link)) {
            return old;
        }
        return {roll_.bits(), schema_.components[c].linked ? any_handle() : recs::null};
    }

    void write_through_get() {
        for (recs::index n = 0; n < 100; ++n) {
            const id c = roll_.below(schema_.components.size());
            if (const recs::index i = any_index(); model_.cells[c][i].present) {
                const fields data = any_value(c, i);
                real_.write(c, i, data);
                model_.write(c, i, data);
            }
        }
        const id r = roll_.below(resource_count);
        real_.write_resource(r, model_.resources[r].value = roll_.bits());
    }

    void create_and_destroy() {
        for (recs::index n = 0; n < 30; ++n) {
            const recs::entity doomed = any_handle();
            real_.destroy(doomed);
            model_.destroy(doomed);
            if (doomed != recs::null && roll_.one_in(2)) {
                model_.create(real_.create());
            }
        }
    }

    void send() {
        for (recs::index n = roll_.below(40); n != 0; --n) {
            const id e = roll_.below(event_count);
            const letter one{any_handle(), roll_.bits(), any_handle()};
            real_.send(e, one);
            model_.events[e].outbox.push_back(one);
        }
    }

    void save_and_load() {
        if (const auto refusal = real_.save_and_load(roll_.one_in(2))) {
            CAPTURE(*refusal);
            REQUIRE(refusal->empty());
            model_.save_and_load();
            require_same_summary(real_, model_);
        }
    }

    void capture_or_restore() {
        const bool captures = !captured_ || !roll_.one_in(3);
        if (captures) {
            real_.capture();
            captured_ = model_;
        }
        if (!captures || roll_.one_in(2)) {
            roll_.one_in(2) ? real_.swap_scenes() : void();
            real_.restore();
            model_ = *captured_;
            require_same_summary(real_, model_);
        }
    }

    const description& schema_;
    subject& real_;
    interpreter model_;
    std::optional<interpreter> captured_;
    std::deque<recs::thread_pool> pools_;
    std::string history_;
    dice roll_;
    bool sparse_;
};

}  // namespace

TEST_CASE("random schemas tick as the interpreter does") {
    for (const auto& [seed, packed, make] : compiled_schemas()) {
        const description schema = random_description(seed, packed);
        for (const bool sparse : {false, true}) {
            INFO("seed " << seed << (sparse ? ", sparse" : ", dense"));
            game{schema, *make(), seed * 2 + (sparse ? 1 : 0), sparse}.play();
        }
    }
    for (std::size_t feature = 0; feature < tally.size(); ++feature) {
        CAPTURE(feature);
        CHECK(tally[feature] != 0);
    }
}

}  // namespace reference
