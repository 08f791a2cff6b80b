// Rollback: copies of a scene's whole state, and a checksum of it. See docs/rollback-and-saves.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cstddef>
#include <cstdint>
#include <memory>

#include "recs/detail/persist/parts/changes_snapshot.h"
#include "recs/detail/persist/parts/commands_snapshot.h"
#include "recs/detail/persist/parts/components_snapshot.h"
#include "recs/detail/persist/parts/events_snapshot.h"
#include "recs/detail/persist/parts/links_snapshot.h"
#include "recs/detail/persist/parts/packing_snapshot.h"
#include "recs/detail/persist/parts/resources_snapshot.h"
#include "recs/detail/persist/parts/slots_snapshot.h"
#include "recs/detail/persist/scene_image.h"
#include "recs/detail/scene/load_hooks.h"
#include "recs/scene.h"

namespace recs {

// Everything about a scene that can influence a later tick. Movable, and small enough for the stack.
template <class Schema>
class snapshot {
public:
    // Reuses the memory of earlier captures.
    void capture(const scene<Schema>& source) {
        const detail::scene_core<Schema> core = detail::core_of(source);
        // Held aside, so that an exception leaves the snapshot empty and not half written.
        std::unique_ptr<image> taken = image_ ? std::move(image_) : std::make_unique<image>();
        taken->capture(core);
        image_ = std::move(taken);
    }

    // The target may be any scene of the schema. Only on_load hooks fire.
    void restore(scene<Schema>& target) const {
        const detail::scene_core<Schema> core = detail::core_of(target);
        core.check_idle("restore");
        if (empty()) {
            detail::fail("recs: restore(): %s", "the snapshot has captured nothing");
        }
        image_->restore(core);
        detail::load_hooks<Schema>::run(core);
    }

    [[nodiscard]] bool empty() const { return image_ == nullptr; }

    // Of the tables and component data, without the resources and queued commands.
    [[nodiscard]] std::size_t bytes() const { return empty() ? 0 : image_->bytes(); }

private:
    using image = detail::scene_image<Schema>;

    std::unique_ptr<image> image_;
};

// Over the live handles and their order, presence, the fields of present components, the order of links, and
// the resources.
template <class Schema>
[[nodiscard]] std::uint64_t checksum(const scene<Schema>& source) {
    return detail::hash_scene(detail::core_of(source), detail::parts_of<Schema>{});
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
