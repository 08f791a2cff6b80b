#include "runtime/random/world.h"

#include <stdexcept>
#include <utility>

namespace reference {
namespace {

constexpr std::uint32_t every_system = ~0U;

}  // namespace

world::world(const description& schema) : slots(schema.capacity), schema_{&schema} {
    for (id c = 0; c < schema.components.size(); ++c) {
        cells.emplace_back(schema.capacity, cell{false, default_of(c)});
    }
    for (id e = 0; e < event_count; ++e) {
        events[e].keep = schema.keep[e];
        for (id s = 0; s < schema.systems.size(); ++s) {
            events[e].readers |= receives(schema.systems[s], e) ? 1U << s : 0;
        }
    }
}

bool world::in_use(recs::index i) const {
    bool used = slots[i].created;
    for (id c = 0; !used && c < cells.size(); ++c) {
        used = cells[c][i].present;
    }
    return used;
}

bool world::alive(recs::entity e) const {
    return e.index() < slots.size() && handle(e.index()) == e && in_use(e.index());
}

recs::entity world::handle(recs::index i) const {
    return recs::detail::make_entity(i, slots[i].generation);
}

fields world::default_of(id c) const {
    return {schema_->components[c].tag ? 0 : schema_->components[c].default_value};
}

void world::flip(id c, recs::index i, bool present) {
    cell& one = cells[c][i];
    if (one.present == present) {
        return;
    }
    one.present = present;
    if (present) {
        one.added = one.changed = every_system;
    } else {
        one.removed = every_system;
    }
    if (schema_->components[c].hooked) {
        resources.back().value += hook_mark(static_cast<std::uint32_t>(c), i, present);
    }
    if (c == announced_component && is_announced(handle(i))) {
        events[0].outbox.push_back({handle(i), present ? 1U : 0U, handle(i), running});
        note(seen::event_from_hook, running);
    }
}

void world::forget_if_fresh(id c, recs::index i) {
    if (schema_->components[c].fresh && !cells[c][i].present) {
        cells[c][i].data = default_of(c);
    }
}

void world::write(id c, recs::index i, const fields& data) {
    const component& type = schema_->components[c];
    const fields kept{type.tag ? 0 : data.value, type.linked ? data.link : recs::null};
    cell& one = cells[c][i];
    if (kept.value != one.data.value || kept.link.packed != one.data.link.packed) {
        one.data = kept;
        one.only_rewritten = 0;
        one.changed = every_system;
    } else {
        note(seen::equal_write, !type.tag);
    }
}

void world::set(id c, recs::index i, const fields& data) {
    write(c, i, data);
    for (id other = 0; other < cells.size(); ++other) {
        if (other == c) {
            flip(other, i, true);
        } else if (!cells[other][i].present && schema_->contains(other, c)) {
            forget_if_fresh(other, i);
            flip(other, i, true);
        } else if (cells[other][i].present && schema_->on_different_branches(other, c)) {
            flip(other, i, false);
        }
    }
}

void world::reset(id c, recs::index i) {
    if (!cells[c][i].present) {
        return;
    }
    for (id other = c; other < cells.size(); ++other) {
        if (schema_->contains(c, other)) {
            flip(other, i, false);
        }
    }
}

void world::create(recs::entity e) {
    if (e.index() >= slots.size() || in_use(e.index())) {
        throw std::runtime_error{"create did not pick a free slot"};
    }
    slots[e.index()] = {e.generation(), true};
    for (id c = 0; c < cells.size(); ++c) {
        cells[c][e.index()] = {false, default_of(c)};
    }
}

void world::destroy(recs::entity e) {
    if (!alive(e)) {
        return;
    }
    for (id c = 0; c < cells.size(); ++c) {
        flip(c, e.index(), false);
        cells[c][e.index()].removed = 0;
    }
    slots[e.index()] = {e.generation() + 1, false};
}

void world::rewrite(const real_handles& made, std::uint32_t writer) {
    for (id c = 0; c < cells.size(); ++c) {
        if (!schema_->components[c].linked) {
            continue;
        }
        for (cell& one : cells[c]) {
            if (one.present && make_real(one.data.link, made)) {
                one.only_rewritten = ~std::exchange(one.changed, one.changed | ~writer) & ~writer;
                note(seen::rewritten_component);
            }
        }
    }
    for (fields& resource : resources) {
        note(seen::rewritten_resource, make_real(resource.link, made));
    }
    for (mail& type : events) {
        for (std::vector<letter>* letters : {&type.posted, &type.recent}) {
            for (letter& one : *letters) {
                note(seen::rewritten_event, make_real(one.target, made));
                make_real(one.link, made);
            }
        }
    }
}

bool make_real(recs::entity& e, const real_handles& made) {
    if (!is_provisional(e) || !made.contains(e)) {
        return false;
    }
    e = made.at(e);
    return true;
}

}  // namespace reference
