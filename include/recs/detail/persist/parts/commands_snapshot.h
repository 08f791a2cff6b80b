// The queued commands in a snapshot. They go without the managed values that are `saved = false`, since those
// may not be copyable. Of such a link they keep the target, which decides whether the command is carried out.
#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>

#include "recs/detail/base/scratch_value.h"
#include "recs/detail/persist/kept_types.h"
#include "recs/detail/persist/link_target.h"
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
        if constexpr (scene_core<Schema>::has_managed) {
            for_each_type(typename schema<Schema>::components{}, [&]<class C>(std::type_identity<C>) {
                if constexpr (managed<C>) {
                    made = box.component == id_of<Schema, C>() ? copy_of(*static_cast<const C*>(box.object))
                                                               : made;
                }
            });
        }
        return made;
    }

    // Null if the command goes without its value.
    template <class C>
    static void* copy_of([[maybe_unused]] const C& value) {
        void* made = nullptr;
        if constexpr (stored_as<Schema, C>::saved) {
            if constexpr (require_copyable<C>()) {
                made = boxed_value::make<C>(value);
            }
        } else if constexpr (is_link_of<Schema, C>) {
            const scene_layout& layout = schema_layout<Schema>::layout;
            const link_row& link = layout.links[layout.columns[id_of<Schema, C>()].link];
            made = boxed_value::make<C>(std::move(*scratch_value<C>{}));
            put_target(link, made, link.target_in(std::addressof(value)));
        }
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
