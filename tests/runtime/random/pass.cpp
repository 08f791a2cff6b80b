#include "runtime/random/pass.h"

#include <map>

namespace reference {
namespace {

constexpr std::size_t block_slots = 4096;

class pass {
public:
    pass(world& scene, id s, std::vector<command>& queue)
        : scene_{scene}, system_{scene.schema().systems[s]}, id_{s}, bit_{1U << s}, queue_{queue} {}

    void run(const std::vector<recs::index>& order) {
        take_events();
        if (!is_allowed()) {
            note(seen::skip);
            return;
        }
        std::vector<std::size_t> matches;
        for (std::size_t slot = 0; slot < (system_.once ? 1 : order.size()); ++slot) {
            if (is_match(order[slot])) {
                matches.push_back(slot);
            }
        }
        total_ = static_cast<std::uint32_t>(matches.size());
        for (; rank_ < total_; ++rank_) {
            block_ = matches[rank_] / block_slots;
            if (!call(order[matches[rank_]])) {
                break;
            }
        }
        for (const parameter& one : system_.parameters) {
            finish(one);
        }
    }

private:
    [[nodiscard]] bool has(id c, recs::index i) const { return scene_.cells[c][i].present; }

    [[nodiscard]] bool meets_any_of(const parameter& one, recs::index i) const {
        const bool met = one.any_of.empty() || has(one.any_of[0], i) || has(one.any_of[1], i);
        note(seen::any_of_refusal, !met);
        return met;
    }

    [[nodiscard]] bool in_view(const parameter& view, recs::index i) const {
        return has(view.target, i) && !(view.without && has(*view.without, i)) && meets_any_of(view, i);
    }

    void take_events() {
        for (id e = 0; e < event_count; ++e) {
            if (receives(system_, e)) {
                received_[e] = scene_.events[e].take(id_);
            }
            if (uses(system_, takes::inbox, e)) {
                for (const letter& one : received_[e]) {
                    scene_.alive(one.target) ? inboxes_[one.target.index()].push_back(one) : void();
                }
            }
        }
    }

    [[nodiscard]] bool is_allowed() const {
        bool allowed = true;
        for (const parameter& one : system_.parameters) {
            if (one.what == takes::if_resource) {
                allowed &= allows(scene_.resources[one.target].value);
            } else if (one.what == takes::if_view) {
                std::uint32_t size = 0;
                for (recs::index i = 0; i < scene_.slots.size(); ++i) {
                    size += in_view(one, i) ? 1U : 0U;
                }
                allowed &= allows(size);
            }
        }
        return allowed;
    }

    [[nodiscard]] bool is_output(const parameter& one) const {
        return (system_.result == returns::set || system_.result == returns::choose) &&
               &one == system_.parameters.data();
    }

    [[nodiscard]] bool admits(const parameter& one, recs::index i) const {
        switch (one.what) {
        case takes::write:
            return is_output(one) || has(one.target, i);
        case takes::read:
        case takes::with:
            return has(one.target, i);
        case takes::reject:
        case takes::without:
            return !has(one.target, i);
        case takes::any_of:
            return meets_any_of(one, i);
        case takes::added:
            return has(one.target, i) && (scene_.cells[one.target][i].added & bit_) != 0;
        case takes::changed:
            return has(one.target, i) && (scene_.cells[one.target][i].changed & bit_) != 0;
        case takes::removed:
            return !has(one.target, i) && (scene_.cells[one.target][i].removed & bit_) != 0 &&
                   scene_.in_use(i);
        case takes::inbox:
            return inboxes_.contains(i);
        default:
            return true;
        }
    }

    [[nodiscard]] bool is_match(recs::index i) const {
        bool matches = true;
        for (std::size_t p = 0; matches && p < system_.parameters.size(); ++p) {
            matches = admits(system_.parameters[p], i);
        }
        return matches;
    }

    // Returns whether the pass goes on.
    bool call(recs::index i) {
        body_ = {static_cast<std::uint32_t>(id_), scene_.schema().capacity, system_.once};
        const std::vector<parameter>& all = system_.parameters;
        const id output = all[0].target;
        if (is_output(all[0])) {
            scene_.forget_if_fresh(output, i);
        }
        for (std::size_t p = 0; p < all.size(); ++p) {
            use(all[system_.once ? p : (p + 1) % all.size()], i);
        }
        if (system_.result == returns::set || (system_.result == returns::choose && body_.chooses())) {
            scene_.set(output, i, scene_.cells[output][i].data);
        } else if (system_.result == returns::reset || system_.result == returns::choose) {
            scene_.reset(output, i);
        }
        return system_.result != returns::keep_going || body_.goes_on();
    }

    void use(const parameter& one, recs::index i) {
        const id target = one.target;
        switch (one.what) {
        case takes::read:
        case takes::write:
            return use_component(target, i, one.what == takes::write);
        case takes::optional_read:
        case takes::optional_write:
            note(has(target, i) ? seen::optional_present : seen::optional_absent);
            return use_if(has(target, i), target, i, one.what == takes::optional_write);
        case takes::read_resource:
            return body_.read_fields(scene_.resources[target].value, &scene_.resources[target].link);
        case takes::write_resource:
            return body_.write_fields(scene_.resources[target].value, &scene_.resources[target].link);
        case takes::read_view:
        case takes::write_view:
            return reach(one, body_.neighbour());
        case takes::commands:
            return queue(target);
        case takes::index:
        case takes::cursor:
        case takes::count:
            body_.stir(one.what == takes::index ? i : one.what == takes::cursor ? rank_ : total_);
            return;
        case takes::self:
            return body_.hold(scene_.handle(i));
        case takes::added:
            return note(seen::wake_by_added);
        case takes::changed:
            note(seen::wake_by_rewrite, (scene_.cells[target][i].only_rewritten & bit_) != 0);
            return note(seen::wake_by_changed, (scene_.cells[target][i].added & bit_) == 0);
        case takes::removed:
            return note(seen::wake_by_removed);
        case takes::send:
            return send();
        case takes::inbox:
            return open(inboxes_.at(i));
        case takes::events:
            return listen(received_[target]);
        case takes::reduce:
            return body_.contribute_to(parts_[block_].value, parts_[block_].sum);
        default:
            return;
        }
    }

    fields written(id c, fields data) {
        if (const component& type = scene_.schema().components[c]; !type.tag) {
            body_.write_fields(data.value, type.linked ? &data.link : nullptr);
        }
        return data;
    }

    void use_component(id c, recs::index i, bool writes) {
        const fields& data = scene_.cells[c][i].data;
        if (writes) {
            scene_.write(c, i, written(c, data));
        } else if (const component& type = scene_.schema().components[c]; !type.tag) {
            body_.read_fields(data.value, type.linked ? &data.link : nullptr);
        }
    }

    void use_if(bool found, id c, recs::index i, bool writes) {
        body_.stir(found ? 1 : 0);
        found ? use_component(c, i, writes) : void();
    }

    void reach(const parameter& view, recs::index other) {
        const bool found = in_view(view, other);
        use_if(found, view.target, other, view.what == takes::write_view);
        if (view.maybe) {
            note(seen::maybe_in_view, found && has(*view.maybe, other));
            use_if(found && has(*view.maybe, other), *view.maybe, other, view.what == takes::write_view);
        }
    }

    void queue(id c) {
        if (body_.creates()) {
            const fields data = written(c, scene_.default_of(c));
            body_.held =
                recs::entity::from_bits(provisional_mark | std::uint64_t{id_} << 32U | queue_.size());
            queue_.push_back({action::set_held, c, body_.held, data, true});
        }
        const action what = body_.next_action();
        if (what != action::none) {
            const bool by_index = what == action::set_neighbour || what == action::reset_neighbour;
            const bool sets = what == action::set_neighbour || what == action::set_held;
            const recs::entity target = by_index ? scene_.handle(body_.neighbour()) : body_.held;
            queue_.push_back({what, c, target, sets ? written(c, scene_.default_of(c)) : fields{}});
        }
    }

    void send() {
        if (body_.sends()) {
            sent_.push_back({body_.broadcasts() ? recs::null : body_.held, body_.state, body_.held, true});
        }
    }

    void open(const std::vector<letter>& inbox) {
        for (const letter& one : inbox) {
            body_.read_fields(one.value, &one.link);
            note(seen::inbox_delivery);
        }
    }

    void listen(const std::vector<letter>& all) {
        body_.stir(static_cast<std::uint32_t>(all.size()));
        for (std::size_t n = body_.first_event_to_read(all.size()); n < all.size();
             n = system_.once ? n + 1 : all.size()) {
            body_.hold(all[n].target);
            body_.read_fields(all[n].value, &all[n].link);
            note(seen::events_delivery);
        }
    }

    void finish(const parameter& one) {
        if (one.what == takes::send) {
            scene_.events[one.target].post(sent_);
        } else if (one.what == takes::reduce) {
            for (const auto& [block, part] : parts_) {
                merge(scene_.resources[one.target], part);
            }
            note(seen::sum_of_several_parts, parts_.size() > 1);
        } else if (one.what == takes::added || one.what == takes::changed || one.what == takes::removed) {
            for (cell& each : scene_.cells[one.target]) {
                each.added &= ~bit_;
                each.changed &= ~bit_;
                each.removed &= ~bit_;
            }
        }
    }

    world& scene_;
    const system& system_;
    id id_;
    std::uint32_t bit_;
    std::vector<command>& queue_;
    std::array<std::vector<letter>, event_count> received_;
    // A random system has at most one inbox, one `send` and one `reduce`.
    std::map<recs::index, std::vector<letter>> inboxes_;
    std::vector<letter> sent_;
    std::map<std::size_t, fields> parts_;
    stirrer body_{0};
    std::uint32_t rank_ = 0;
    std::uint32_t total_ = 0;
    std::size_t block_ = 0;
};

}  // namespace

void run_pass(world& scene, id s, const std::vector<recs::index>& order, std::vector<command>& queue) {
    pass{scene, s, queue}.run(order);
}

}  // namespace reference
