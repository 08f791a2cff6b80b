// Two state parts that the runtime has never heard of. Each macro leaves one thing out.
#pragma once

#include <cstdint>

#include "extended.recs.h"

namespace extended {

struct score_part {
    std::uint32_t score = 0;
    int times_shrunk = 0;

#ifndef NO_CLEAR
    void clear(recs::detail::scene_tables) { score = 0; }
#endif
#ifndef NO_SHRINK
    void shrink(recs::detail::scene_tables) { ++times_shrunk; }
#endif
#if defined(UNDEFINED_IMAGE)
    class image;
#elif !defined(NO_IMAGE)
    using image = recs::detail::copied_whole<score_part>;
#endif
#ifndef NO_HASHER
    struct hasher {
        static void add(auto& out, auto scene) { out.put(scene.state().score); }
    };
#endif
#ifndef NO_SAVER
    struct saver : recs::detail::not_saved {
        static void write(auto& out, auto scene) {
            out.begin_section("score", false);
            out.put(scene.state().score);
        }
    };
#endif
#ifndef NO_LOADER
    struct loader {
        std::uint32_t saved = 0;

        void read(auto& context, auto) {
            if (context.sections.open("score")) {
                saved = context.in.template get<std::uint32_t>();
            }
        }
        void check(auto& context, auto) const {
            if (saved > 100) {
                context.in.refuse("the score is too high");
            }
        }
        void apply(auto&, auto scene) const { scene.state().score = saved; }
    };
#endif
};

struct doubled_part : recs::detail::derived_part<doubled_part> {
    std::uint32_t doubled = 0;

#ifndef NO_REBUILD
    void rebuild(auto scene) { doubled = 2 * scene.state().score; }
#endif
    static void shrink(recs::detail::scene_tables) {}
};

}  // namespace extended

template <>
struct recs::detail::state_parts<extended::Schema> {
#ifdef NO_TABLE_OWNER
    using type = list<components_part, occupancy_part, scratch_part<extended::Schema>>;
#else
    using type = part_list<extended::Schema, extended::score_part, extended::doubled_part>;
#endif
};
