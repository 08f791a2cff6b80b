// How many queued creates found the scene full.
#pragma once

#include <cstdint>

#include "recs/detail/scene/parts/part.h"

namespace recs::detail {

struct dropped_creates_part {
    std::uint64_t dropped_creates = 0;

    void clear(scene_tables) { dropped_creates = 0; }
    static void shrink(scene_tables) {}

    using image = copied_whole<dropped_creates_part>;
    using hasher = not_hashed;  // No system can see it.

    struct saver {
        static void check(auto&, scene_tables) {}
        static void write(auto& out, auto scene) {
            out.begin_section("dropped creates", true);
            out.put(scene.state().dropped_creates);
        }
    };

    struct loader {
        std::uint64_t saved = 0;

        void read(auto& context, scene_tables) {
            if (context.sections.require("dropped creates")) {
                saved = context.in.template get<std::uint64_t>();
            }
        }
        static void check(auto&, scene_tables) {}
        void apply(auto&, auto scene) const { scene.state().dropped_creates = saved; }
    };
};

}  // namespace recs::detail
