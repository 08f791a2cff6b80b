// Applies queued commands.
#pragma once

#include <cstddef>

#include "recs/detail/scene/command_queue.h"
#include "recs/detail/scene/lifecycle.h"
#include "recs/detail/scene/slot_flips.h"

namespace recs::detail {

template <class Schema>
class playback {
public:
    // Empties the queue. What a hook defers meanwhile waits for the next time.
    RECS_NOINLINE static void apply(scene_core<Schema> scene, command_queue& queue) {
        command_queue taken;
        taken.swap(queue);
        for (playback player{scene, taken}; !player.reader_.done();) {
            player.apply_next();
        }
        // `taken` has the room that the next tick will want.
        taken.clear();
        taken.take_from(queue);
        taken.swap(queue);
    }

private:
    // An item for lifecycle::create_from().
    struct queued_item : queued_command {
        void store(scene_core<Schema> scene, std::size_t slot) const {
            const column values{scene.tables(), component};
            payload != nullptr ? values.move_in(slot, payload) : values.put_default(slot);
        }
        void set(scene_core<Schema> scene, std::size_t slot) const { slot_flips{scene}.set(component, slot); }
    };

    playback(scene_core<Schema> scene, command_queue& queue)
        : scene_{scene}, reader_{queue, scene_core<Schema>::rows} {}

    void apply_next() {
        const queued_command next = reader_.read();
        const entity target = entity::from_bits(next.target);
        if (next.what == operation::create) {
            create(next.component);
        } else if (next.what == operation::destroy) {
            lifecycle{scene_}.destroy(target);
        } else if (next.by_index != 0) {
            const auto i = static_cast<index>(next.target);
            check_index(next.what == operation::reset ? "queued reset" : "queued set",
                        scene_.tables().row(next.component).name, i, scene_core<Schema>::capacity);
            flip(next, i);
        } else if (slots{scene_.tables()}.alive(target)) {
            flip(next, target.index());
        }
    }

    void flip(const queued_command& next, std::size_t slot) const {
        if (next.what == operation::reset) {
            slot_flips{scene_}.reset(next.component, slot);
            return;
        }
        if (next.payload != nullptr) {
            column{scene_.tables(), next.component}.move_in(slot, next.payload);
        }
        slot_flips{scene_}.set(next.component, slot);
    }

    void create(std::size_t count) {
        const command_queue::reader first_item = reader_;
        buffer<component_id>& listed = scene_.state().listed_components;
        listed.clear();
        for (std::size_t i = 0; i < count; ++i) {
            *listed.extend(1) = reader_.read().component;
        }
        const auto for_each_item = [&](auto f) {
            command_queue::reader items = first_item;
            for (std::size_t i = 0; i < count; ++i) {
                f(queued_item{items.read()});
            }
        };
        const std::uint64_t kind = kind_key(scene_core<Schema>::rows, listed.data(), count);
        if (lifecycle{scene_}.create_from(kind, for_each_item) == null) {
            ++scene_.state().dropped_creates;
        }
    }

    scene_core<Schema> scene_;
    command_queue::reader reader_;
};

}  // namespace recs::detail
