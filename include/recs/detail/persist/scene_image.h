// A snapshot and a checksum of a whole scene, each made by its state parts in turn.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/persist/frame_writer.h"
#include "recs/detail/persist/staged_values.h"
#include "recs/detail/scene/handle_rewrites.h"

namespace recs::detail {

template <class Part>
struct part_image {
    typename Part::image value;
};

template <class Schema, class Parts = parts_of<Schema>>
class scene_image;

template <class Schema, class... Parts>
class scene_image<Schema, list<Parts...>> : part_image<Parts>... {
public:
    void capture(scene_core<Schema> scene) {
        slots{scene.tables()}.settle();
        (part_image<Parts>::value.capture(scene), ...);
    }

    void restore(scene_core<Schema> scene) const {
        handle_rewrites<Schema>::abandon(scene);
        staged_values staged{scene.tables()};
        (staged.take_from(part_image<Parts>::value, scene), ...);
        replace_state(scene.tables(), [&] { (part_image<Parts>::value.restore(scene), ...); });
    }

    [[nodiscard]] std::size_t bytes() const { return (part_image<Parts>::value.bytes() + ...); }
};

template <class Schema, class... Parts>
std::uint64_t hash_scene(scene_core<Schema> scene, list<Parts...>) {
    slots{scene.tables()}.settle();
    frame_writer out;
    (Parts::hasher::add(out, scene), ...);
    return out.finish();
}

}  // namespace recs::detail
