#include "runtime/random/interpreter.h"

#include <stdexcept>
#include <utility>

namespace reference {
namespace {

constexpr std::size_t final_group = group_count - 1;

}  // namespace

interpreter::interpreter(const description& schema)
    : world{schema}, order_{naive_order(schema)}, queues_(schema.systems.size()) {}

void interpreter::run(std::size_t first_group, std::size_t last_group, placement& places) {
    begin_run();
    if (last_group == final_group) {
        apply_group(final_group, places);
    }
    post_outboxes();
    for (std::size_t group = first_group; group <= last_group; ++group) {
        for (const id s : order_) {
            if (schema().systems[s].group == group) {
                run_pass(*this, s, places.order, queues_[s]);
            }
        }
        if (group != final_group) {
            apply_group(group, places);
        }
        post_outboxes();
    }
    if (last_group == final_group && std::exchange(last_group_has_run_, true)) {
        for (mail& type : events) {
            note(seen::ageing_while_paused, type.grew);
            dropped_events += type.grew ? type.age() : 0;
        }
    }
    running = false;
}

void interpreter::run_whole(placement& places) {
    last_group_has_run_ = false;
    run(0, final_group, places);
    end_tick(places);
}

void interpreter::run_alone(id s, placement& places) {
    begin_run();
    apply(queues_[s], places);
    post_outboxes();
    run_pass(*this, s, places.order, queues_[s]);
    apply(queues_[s], places);
    post_outboxes();
    running = false;
}

void interpreter::end_tick(placement& places) {
    running = true;
    post_outboxes();
    for (id c = 0; c < cells.size(); ++c) {
        if (schema().components[c].transient) {
            for (const recs::index i : places.order) {
                reset(c, i);
            }
        }
    }
    apply_group(final_group, places);
    post_outboxes();
    for (mail& type : events) {
        dropped_events += type.age();
    }
    last_group_has_run_ = running = false;
}

void interpreter::save_and_load() {
    real_handles abandoned;
    for (std::vector<command>& queue : queues_) {
        for (const command& queued : std::exchange(queue, {})) {
            if (queued.creates) {
                abandoned[queued.target] = recs::null;
            }
        }
    }
    note(seen::load_with_queued_create, !abandoned.empty());
    rewrite(abandoned);
    for (id c = 0; c < cells.size(); ++c) {
        const fields blank = default_of(c);
        for (cell& one : cells[c]) {
            one.data = one.present ? one.data : blank;
        }
    }
    forget_recent_events();
}

void interpreter::forget_recent_events() {
    for (mail& type : events) {
        type.recent.clear();
    }
}

void interpreter::begin_run() {
    running = true;
    forget_recent_events();
    for (mail& type : events) {
        type.grew = false;
    }
    post_outboxes();
}

void interpreter::post_outboxes() {
    for (mail& type : events) {
        type.post(type.outbox);
    }
}

void interpreter::apply_group(std::size_t group, placement& places) {
    for (const id s : order_) {
        if (schema().systems[s].group == group) {
            apply(queues_[s], places);
        }
    }
}

void interpreter::apply(std::vector<command>& queue, placement& places) {
    real_handles made;
    for (command& next : std::exchange(queue, {})) {
        if (next.creates) {
            made[next.target] = create_next(places);
        }
        note(seen::rewritten_command, make_real(next.target, made) && !next.creates);
        make_real(next.data.link, made);
        const bool by_index = next.what == action::set_neighbour || next.what == action::reset_neighbour;
        if (!by_index && !alive(next.target)) {
            continue;
        }
        if (next.what == action::destroy_held) {
            destroy(next.target);
            note(seen::destroy);
        } else if (next.what == action::set_neighbour || next.what == action::set_held) {
            set(next.component, next.target.index(), next.data);
        } else {
            reset(next.component, next.target.index());
        }
    }
    if (!made.empty()) {

        rewrite(made, 1U << (&queue - queues_.data()));
    }
}

recs::entity interpreter::create_next(placement& places) {
    // The next birth is the quickest proof of a free slot.
    if (!places.births.empty() && !in_use(places.births.front().index())) {
        const recs::entity born = places.births.front();
        places.births.pop_front();
        create(born);
        return born;
    }
    for (recs::index i = 0; i < slots.size(); ++i) {
        if (!in_use(i)) {
            throw std::runtime_error{"a queued create did not take a free slot"};
        }
    }
    ++dropped_creates;
    note(seen::create_in_full_scene);
    return recs::null;
}

}  // namespace reference
