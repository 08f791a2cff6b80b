#include "runtime/random/interpreter.h"

#include <utility>

#include "runtime/random/body.h"

namespace reference {

interpreter::interpreter(description schema) : schema_{std::move(schema)}, order_{naive_order(schema_)} {
    for (const component& one : schema_.components) {
        now_.cells.emplace_back(schema_.capacity, cell{false, one.tag ? 0 : one.default_value});
    }
}

void interpreter::flip(id c, std::uint32_t slot, bool present) {
    if (std::exchange(now_.cells[c][slot].present, present) != present && schema_.components[c].hooked) {
        now_.resources.back() += hook_mark(static_cast<std::uint32_t>(c), slot, present);
    }
}

void interpreter::forget_if_fresh(id c, std::uint32_t slot) {
    if (const component& one = schema_.components[c]; one.fresh && !one.tag && !now_.cells[c][slot].present) {
        now_.cells[c][slot].value = one.default_value;
    }
}

void interpreter::set(id c, std::uint32_t slot, std::optional<std::uint32_t> value) {
    if (value && !schema_.components[c].tag) {
        now_.cells[c][slot].value = *value;
    }
    for (id other = 0; other < schema_.components.size(); ++other) {
        if (schema_.contains(other, c) && (other != c || !value)) {
            forget_if_fresh(other, slot);
        }
        if (schema_.contains(other, c) || schema_.on_different_branches(other, c)) {
            flip(other, slot, schema_.contains(other, c));
        }
    }
}

void interpreter::reset(id c, std::uint32_t slot) {
    for (id other = c; other < schema_.components.size(); ++other) {
        if (schema_.contains(c, other)) {
            flip(other, slot, false);
        }
    }
}

void interpreter::run(const std::vector<std::uint32_t>& visits) {
    for (std::size_t group = 0; group < group_count; ++group) {
        apply_commands();
        for (const id s : order_) {
            if (schema_.systems[s].group == group) {
                run_system(s, visits);
            }
        }
    }
    end_tick();
}

void interpreter::end_tick() {
    for (id c = 0; c < schema_.components.size(); ++c) {
        for (std::uint32_t slot = 0; schema_.components[c].transient && slot < schema_.capacity; ++slot) {
            reset(c, slot);
        }
    }
    apply_commands();
}

void interpreter::apply_commands() {
    for (const command& queued : std::exchange(commands_, {})) {
        queued.value ? set(queued.component, queued.slot, queued.value)
                     : reset(queued.component, queued.slot);
    }
}

void interpreter::run_system(id s, const std::vector<std::uint32_t>& visits) {
    const system& running = schema_.systems[s];
    std::vector<bool> matches(running.once ? 1 : schema_.capacity, true);
    for (id c = 0; c < schema_.components.size(); ++c) {
        const bool required = is_required(running, c);
        if (required || uses(running, takes::reject, c)) {
            for (std::uint32_t slot = 0; slot < schema_.capacity; ++slot) {
                matches[slot] = matches[slot] && now_.cells[c][slot].present == required;
            }
        }
    }
    std::vector<std::uint32_t> slots;
    for (const std::uint32_t slot : visits) {
        if (slot < matches.size() && matches[slot]) {
            slots.push_back(slot);
        }
    }
    const auto total = static_cast<std::uint32_t>(slots.size());
    for (std::uint32_t rank = 0; rank < total && call(s, slots[rank], rank, total); ++rank) {
    }
}

bool interpreter::call(id s, std::uint32_t slot, std::uint32_t rank, std::uint32_t total) {
    const system& running = schema_.systems[s];
    stirrer body{static_cast<std::uint32_t>(s)};
    const auto use = [&](id c, std::uint32_t& value, bool writes) {
        if (!schema_.components[c].tag) {
            const std::uint32_t stirred = body.stir(value);
            value = writes ? stirred : value;
        }
    };
    const id output = running.parameters[0].target;
    if (running.result == returns::set || running.result == returns::choose) {
        forget_if_fresh(output, slot);
    }
    for (const auto& [what, target, without] : running.parameters) {
        if (what == takes::read || what == takes::write) {
            use(target, now_.cells[target][slot].value, what == takes::write);
        } else if (what == takes::read_resource) {
            body.stir(now_.resources[target]);
        } else if (what == takes::write_resource) {
            now_.resources[target] = body.stir(now_.resources[target]);
        } else if (what == takes::read_view || what == takes::write_view) {
            const std::uint32_t other = body.neighbour(schema_.capacity);
            const bool found =
                now_.cells[target][other].present && !(without && now_.cells[*without][other].present);
            body.stir(found ? 1 : 0);
            if (found) {
                use(target, now_.cells[target][other].value, what == takes::write_view);
            }
        } else if (what == takes::commands && body.queues_set()) {
            std::uint32_t value = schema_.components[target].default_value;
            use(target, value, true);
            commands_.push_back({target, body.neighbour(schema_.capacity), value});
        } else if (what == takes::commands && body.queues_reset()) {
            commands_.push_back({target, body.neighbour(schema_.capacity), std::nullopt});
        } else if (what == takes::index || what == takes::cursor || what == takes::count) {
            body.stir(what == takes::index ? slot : what == takes::cursor ? rank : total);
        }
    }
    if (running.result == returns::set || (running.result == returns::choose && body.chooses())) {
        set(output, slot, now_.cells[output][slot].value);
    } else if (running.result == returns::reset || running.result == returns::choose) {
        reset(output, slot);
    }
    return running.result != returns::keep_going || body.goes_on();
}

}  // namespace reference
