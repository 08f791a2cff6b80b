// The resources in snapshots and checksums.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/persist/encode.h"
#include "recs/detail/persist/parts/resource_copies.h"

namespace recs::detail {

template <class Schema>
class resources_part<Schema>::image {
public:
    void capture(scene_core<Schema> scene) { copy(copies_, scene.state().resources); }
    void restore(scene_core<Schema> scene) const { copy(scene.state().resources, copies_); }
    [[nodiscard]] static std::size_t bytes() { return 0; }  // What a resource owns cannot be measured.

private:
    static void copy(auto& to, const auto& from) {
        for_each_saved<Schema>(typename schema<Schema>::resources{}, [&]<class R>(std::type_identity<R>) {
            if constexpr (require_copyable<R>()) {
                resource_in<R>(to) = resource_in<R>(from);
            }
        });
    }

    resource_copies<Schema> copies_;
};

template <class Schema>
struct resources_part<Schema>::hasher {
    static void add(frame_writer& out, scene_core<Schema> scene) {
        for_each_saved<Schema>(typename schema<Schema>::resources{}, [&]<class R>(std::type_identity<R>) {
            encode_stored<purpose::checksum>(out, scene.template resource<R>());
        });
    }
};

}  // namespace recs::detail
