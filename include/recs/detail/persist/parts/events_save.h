// The unread events in a save. docs/save-format.md is the reference.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "recs/detail/base/scratch_value.h"
#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/saved_entry.h"
#include "recs/detail/scene/parts/events.h"
#include "recs/events.h"

namespace recs::detail {

// The age of one that is still in the outbox.
inline constexpr std::uint32_t not_yet_posted = ~std::uint32_t{0};

template <class Schema>
struct events_part<Schema>::saver {
    using types = typename schema_extras<Schema>::event_types;

    static void check(save_report& report, scene_core<Schema> scene) {
        for_each_saved<Schema>(types{}, [&]<class E>(std::type_identity<E>) {
            size_counter counter;
            for_each_unread<E>(scene.state(), [&](const sent<E>& each, std::uint32_t) {
                encode_stored<purpose::save>(counter, each.value);
            });
            check_limits(report, saved_names<Schema, E>()[0],
                         type_describer::describe(report.memory, *scratch_value<E>{}), counter);
        });
    }

    static void write(section_writer& out, scene_core<Schema> scene) {
        event_state<Schema>& state = scene.state();
        out.begin_section("events", false);
        out.put(state.dropped_events);
        out.put(static_cast<std::uint8_t>(state.last_group_has_run));
        out.put(count_saved<Schema>(types{}));
        for_each_saved<Schema>(types{}, [&]<class E>(std::type_identity<E>) {
            constexpr index event = event_id_of<Schema, E>();
            const event_log& log = state.logs[event];
            const std::uint64_t first = first_unread(state, event);
            write_heading<Schema>(out, *scratch_value<E>{});
            out.put(std::uint64_t{log.end() - first + log.outbox.size()});
            for_each_unread<E>(state, [&](const sent<E>& each, std::uint32_t age) {
                out.put(each.target.bits());
                out.put(age);
                encode_stored<purpose::save>(out, each.value);
            });
            write_readers(out, state, event, first);
        });
    }

private:
    RECS_PER_LIBRARY static constexpr auto rows = schema_extras<Schema>::readers;

    static std::uint64_t first_unread(const event_state<Schema>& state, index event) {
        std::uint64_t first = state.logs[event].end();
        for (std::size_t r = 0; r != rows.size(); ++r) {
            if (rows[r].event == event && state.readers[r].first_unread() < first) {
                first = state.readers[r].first_unread();
            }
        }
        return first;
    }

    // Calls f(event, age) from the first that some reader has not had.
    template <class E, class F>
    static void for_each_unread(event_state<Schema>& state, F f) {
        const event_log& log = state.template log_of<E>();
        std::size_t sent_in = log.oldest_end;
        for (std::uint64_t number = first_unread(state, event_id_of<Schema, E>()); number != log.end();
             ++number) {
            while (log.tick_ends[sent_in].end <= number) {
                ++sent_in;
            }
            f(log.kept.as<sent<E>>()[log.place_of(number)],
              static_cast<std::uint32_t>(log.tick - log.tick_ends[sent_in].tick));
        }
        for (const sent<E>& each : log.outbox.as<sent<E>>()) {
            f(each, not_yet_posted);
        }
    }

    static void write_readers(section_writer& out, const event_state<Schema>& state, index event,
                              std::uint64_t first) {
        std::uint32_t count = 0;
        for (const reader_row& row : rows) {
            count += row.event == event ? 1U : 0U;
        }
        out.put(count);
        for (std::size_t r = 0; r != rows.size(); ++r) {
            if (rows[r].event == event) {
                out.put_text(rows[r].system);
                out.put(static_cast<std::uint8_t>(rows[r].is_inbox));
                out.put(state.readers[r].next - first);
                out.put(std::uint64_t{state.readers[r].waiting.size()});
                for (const std::uint64_t number : state.readers[r].waiting) {
                    out.put(number - first);
                }
            }
        }
    }
};

template <class Schema>
class events_part<Schema>::loader {
public:
    void read(load_context& context, scene_tables) {
        frame_reader& in = context.in;
        if (!context.sections.open("events")) {
            return;
        }
        loaded_->dropped_events = in.get<std::uint64_t>();
        loaded_->last_group_has_run = in.get<std::uint8_t>() != 0;
        entries_.read(in, [&](const saved_entry& entry) {
            const std::uint64_t posted =
                read_events(in, [&](entity, std::uint32_t) { skip_value(in, entry); });
            read_readers(in, posted, [](std::string_view, bool, const event_reader&) {});
        });
    }

    void check(load_context& context, scene_tables) {
        for_each_saved<Schema>(typename schema_extras<Schema>::event_types{},
                               [&]<class E>(std::type_identity<E>) {
                                   require_portable<E>();
                                   if (saved_entry* const entry = entries_.claim(saved_names<Schema, E>())) {
                                       context.in.seek(entry->values);
                                       load_events<E>(context, *entry);
                                       load_readers(context, event_id_of<Schema, E>(), entry->name);
                                   }
                               });
        entries_.list_unclaimed(context);
    }

    // Swaps, so that it cannot fail.
    void apply(load_context&, scene_core<Schema> scene) {
        event_state<Schema>& state = scene.state();
        state.drop_events();
        state.dropped_events = loaded_->dropped_events;
        state.last_group_has_run = loaded_->last_group_has_run;
        for (std::size_t event = 0; event != state.logs.size(); ++event) {
            event_log& log = loaded_->logs[event];
            state.logs[event].kept.swap(log.kept);
            state.logs[event].outbox.swap(log.outbox);
            state.logs[event].tick_ends.swap(log.tick_ends);
            state.logs[event].tick = log.tick;
        }
        for (std::size_t r = 0; r != rows.size(); ++r) {
            state.readers[r].next = loaded_->readers[r].next;
            state.readers[r].waiting.swap(loaded_->readers[r].waiting);
        }
    }

private:
    RECS_PER_LIBRARY static constexpr auto rows = schema_extras<Schema>::readers;

    // read_value(target, age) reads each value. Returns how many had been posted.
    template <class F>
    static std::uint64_t read_events(frame_reader& in, F read_value) {
        std::uint64_t posted = 0;
        std::uint32_t last_age = not_yet_posted - 1;
        for (auto left = in.get<std::uint64_t>(); left != 0 && in.ok(); --left) {
            const entity target = entity::from_bits(in.get<std::uint64_t>());
            const auto age = in.get<std::uint32_t>();
            if (age != not_yet_posted && (age > last_age || last_age == not_yet_posted)) {
                in.malformed("its events are out of order");
            }
            last_age = age;
            posted += age != not_yet_posted ? 1 : 0;
            in.ok() ? read_value(target, age) : void();
        }
        return posted;
    }

    // Calls f(system, is an inbox, how far it has got).
    template <class F>
    static void read_readers(frame_reader& in, std::uint64_t posted, F f) {
        for (auto left = in.get<std::uint32_t>(); left != 0 && in.ok(); --left) {
            const std::string_view system = in.get_text();
            const bool is_inbox = in.get<std::uint8_t>() != 0;
            event_reader reader;
            reader.next = in.get<std::uint64_t>();
            bool is_sound = reader.next <= posted;
            std::uint64_t lowest_allowed = 0;
            for (auto waiting = in.get<std::uint64_t>(); waiting != 0 && is_sound && in.ok(); --waiting) {
                const std::uint64_t number = *reader.waiting.extend(1) = in.get<std::uint64_t>();
                is_sound = number >= lowest_allowed && number < reader.next;
                lowest_allowed = number + 1;
            }
            is_sound ? f(system, is_inbox, reader)
                     : static_cast<void>(in.malformed("a reader waits for an event that it lacks"));
        }
    }

    template <class E>
    void load_events(load_context& context, saved_entry& entry) {
        event_log& log = loaded_->template log_of<E>();
        constexpr std::uint64_t now = not_yet_posted;
        object_list one;
        read_events(context.in, [&](entity target, std::uint32_t age) {
            context.values.read_stored(
                entry, (age == not_yet_posted ? log.outbox : one).template add<sent<E>>(target).value);
            log.tick = now - age;
            log.post(one, false);
        });
        log.tick = now;
    }

    // One that the save does not know has nothing to read. Overloads are told apart by their order.
    void load_readers(load_context& context, index event, std::string_view name) {
        const std::uint64_t posted = loaded_->logs[event].end();
        arena_list<std::size_t> unclaimed;  // `nowhere` once it is claimed.
        for (std::size_t r = 0; r != rows.size(); ++r) {
            if (rows[r].event == event) {
                loaded_->readers[r].next = posted;
                unclaimed.add(context.in.memory(), r);
            }
        }
        read_readers(
            context.in, posted, [&](std::string_view system, bool is_inbox, const event_reader& saved) {
                for (std::size_t& r : unclaimed) {
                    if (r != nowhere && system == rows[r].system && is_inbox == rows[r].is_inbox) {
                        loaded_->readers[r] = saved;
                        r = nowhere;
                        return;
                    }
                }
                if (saved.first_unread() != posted) {
                    context.dropped_types.add(context.in.memory(), {"unread ", name, " for ", system});
                }
            });
    }

    saved_entries entries_;
    scratch_value<event_state<Schema>> loaded_;
};

}  // namespace recs::detail
