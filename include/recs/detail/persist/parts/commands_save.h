// A save leaves queued commands out, and says so. It keeps how far each queue has counted its provisional
// handles, so that a load makes those of the lost commands null and never gives out an old one again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "recs/detail/persist/save_context.h"
#include "recs/detail/scene/handle_rewrites.h"

namespace recs::detail {

RECS_PER_LIBRARY inline constexpr std::string_view provisional_section = "provisional handles";

template <class Schema>
struct commands_part<Schema>::saver {
    static void check(save_report& report, scene_core<Schema> scene) {
        if (scene.state().has_commands()) {
            report.dropped.add(report.memory, {"queued commands"});
        }
    }

    static void write(section_writer& out, scene_core<Schema> scene) {
        arena_list<std::uint32_t> counted;
        for (std::uint32_t place = 0; keeps_handles<Schema> && place != queue_count; ++place) {
            if (scene.state().queue_at(place).provisionals.next != provisional_range::of_queue(place).next) {
                counted.add(out.memory(), place);
            }
        }
        if (!counted.empty()) {
            write_counted(out, scene, counted);
        }
    }

private:
    RECS_COLD static void write_counted(section_writer& out, scene_core<Schema> scene,
                                        const arena_list<std::uint32_t>& counted) {
        out.begin_section(provisional_section, false);
        out.put(static_cast<std::uint32_t>(counted.size()));
        for (const std::uint32_t place : counted) {
            out.put(place);
            out.put(scene.state().queue_at(place).provisionals.first);
            out.put(scene.state().queue_at(place).provisionals.next);
        }
    }
};

template <class Schema>
class commands_part<Schema>::loader {
public:
    void read(load_context& context, scene_tables) {
        if (context.sections.open(provisional_section)) {
            read_queues(context.in);
        }
    }

    static void check(load_context&, scene_tables) {}

    void apply(load_context&, scene_core<Schema> scene) const {
        scene.state().drop_commands();
        for (std::size_t place = 0; keeps_handles<Schema> && place != queue_count; ++place) {
            scene.state().queue_at(place).provisionals = provisional_range::of_queue(place);
        }
        for (const saved_queue& each : saved_) {
            if (each.place < queue_count) {
                scene.state().queue_at(each.place).provisionals = {each.handles.next, each.handles.next};
            }
        }
    }

    void finish(scene_core<Schema> scene) const {
        bool any_lost = false;
        for (const saved_queue& each : saved_) {
            any_lost = any_lost || !each.handles.empty();
        }
        if (!any_lost) {
            return;
        }
        handle_rewrites<Schema>::make_null(scene, [&](entity e) {
            for (const saved_queue& each : saved_) {
                if (each.handles.contains(e)) {
                    return true;
                }
            }
            return false;
        });
    }

private:
    // One for each of the most systems that a schema can have, one for hooks and one for defer().
    static constexpr std::uint32_t most_queues = 4096 + 2;

    struct saved_queue {
        std::uint32_t place;
        provisional_range handles;
    };

    RECS_COLD void read_queues(frame_reader& in) {
        const auto count = in.get<std::uint32_t>();
        for (std::uint32_t i = 0; i != count && in.ok(); ++i) {
            const auto place = in.get<std::uint32_t>();
            const auto first = in.get<std::uint64_t>();
            saved_.add(in.memory(), {place, {first, in.get<std::uint64_t>()}});
            if (i == most_queues) {
                in.malformed("it has too many queues");
            }
        }
    }

    arena_list<saved_queue> saved_;
};

}  // namespace recs::detail
