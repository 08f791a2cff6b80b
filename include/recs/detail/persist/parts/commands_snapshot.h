// The queued commands in a snapshot. They go without the managed values that are `saved = false`, since those
// may not be copyable.
#pragma once

#include <cstddef>
#include <iterator>
#include <type_traits>

#include "recs/detail/persist/kept_types.h"
#include "recs/detail/scene/parts/commands.h"

namespace recs::detail {

template <class Schema>
class commands_part<Schema>::image {
public:
    void capture(scene_core<Schema> scene) { copy(copies_, scene.state()); }
    void restore(scene_core<Schema> scene) const { copy(scene.state(), copies_); }
    [[nodiscard]] static std::size_t bytes() { return 0; }  // snapshot::bytes() counts only the tables.

private:
    static void* copy_value(const boxed_value& box) {
        if (box.component == queued_prefab::in_box) {
            return static_cast<const queued_prefab*>(box.object)->copy();
        }
        void* made = nullptr;
        for_each_copied_object<Schema>([&]<class C>(std::type_identity<C>) {
            if (box.component == id_of<Schema, C>()) {
                made = boxed_value::make<C>(*static_cast<const C*>(box.object));
            }
        });
        return made;
    }

    static void copy(commands_part& to, const commands_part& from) {
        // So that an exception leaves none of the commands that were to be replaced.
        to.drop_commands();
        to.deferred.copy_from(from.deferred, copy_value);
        to.from_hooks.copy_from(from.from_hooks, copy_value);
        for (std::size_t i = 0; i != std::size(from.queues); ++i) {
            to.queues[i].copy_from(from.queues[i], copy_value);
        }
    }

    commands_part copies_;
};

}  // namespace recs::detail
