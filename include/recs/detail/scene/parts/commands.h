// The commands that are queued and not yet applied.
#pragma once

#include "recs/detail/scene/command_queue.h"
#include "recs/detail/scene/parts/part.h"
#include "recs/detail/schema/schema.h"

namespace recs::detail {

template <class Schema>
struct commands_part {
    command_queue deferred;  // From scene::defer().
    command_queue from_hooks;
    // By a system's position. Where no system takes commands there is one, since no array can be empty.
    command_queue queues[schema<Schema>::queues_commands ? schema<Schema>::system_count : 1];

    void drop_commands() {
        deferred.clear();
        from_hooks.clear();
        for (command_queue& queue : queues) {
            queue.clear();
        }
    }

    [[nodiscard]] bool has_commands() const {
        bool any = !deferred.empty() || !from_hooks.empty();
        for (const command_queue& queue : queues) {
            any = any || !queue.empty();
        }
        return any;
    }

    void clear(scene_tables) { drop_commands(); }
    // They keep their room, so that a steady tick allocates nothing.
    static void shrink(scene_tables) {}

    class image;
    using hasher = not_hashed;

    // A save leaves them out, and says so.
    struct saver : not_saved {
        static void check(auto& report, scene_core<Schema> scene) {
            if (scene.state().has_commands()) {
                report.dropped.emplace_back("queued commands");
            }
        }
    };

    struct loader : nothing_to_read {
        static void apply(auto&, scene_core<Schema> scene) { scene.state().drop_commands(); }
    };
};

}  // namespace recs::detail
