// A state part is one piece of a scene's state, with everything that the whole scene does to it.
// scene/state.h lists the parts. Each has:
//
//   clear(scene)     for init()
//   shrink(scene)    for shrink_to_fit()
//   image            its copy in a snapshot: capture(scene), restore(scene) const, bytes() const
//   hasher           its share of the checksum: static add(frame_writer&, scene)
//   saver            static check(save_report&, scene) before anything is written, then
//                    static write(section_writer&, scene), which begins a section for its bytes
//   loader           read(load_context&, scene) opens its section and goes through it, check(...) finds
//                    every fault in it, and only then apply(...) changes the scene
//
// An image or a loader may also have stage(staged_values&, scene), which runs before any part changes the
// scene. It is for the constructors of the user's types, which may throw. A loader may have finish(scene),
// which runs once every part has been applied.
//
// None of the others has a default, so that leaving a part out is a decision and never an oversight.
// `scene` is a scene_core, which converts to scene_tables. A part that lies in the scene's tables also
// lists them, as `owned_tables`.
//
// A large part only declares its four classes, and persist/parts defines them, so that a program that
// never saves does not compile them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/storage/layout.h"

namespace recs::detail {

template <class Schema>
struct scene_core;

// An image for a part that is all in its own members, and is copied by assignment.
template <class Part>
struct copied_whole {
    Part copy;

    void capture(auto scene) { copy = static_cast<const Part&>(scene.state()); }
    void restore(auto scene) const { static_cast<Part&>(scene.state()) = copy; }
    [[nodiscard]] static std::size_t bytes() { return 0; }  // snapshot::bytes() counts only the tables.
};

struct not_hashed {
    static void add(auto&, scene_tables) {}
};

struct not_saved {
    static void check(auto&, scene_tables) {}
    static void write(auto&, scene_tables) {}
};

// A base for the loader of a part that is not saved, which adds apply().
struct nothing_to_read {
    static void read(auto&, scene_tables) {}
    static void check(auto&, scene_tables) {}
};

// A base for a part that follows from those before it in the list. It adds shrink(scene) and
// rebuild(scene), which runs after they have been cleared, restored or loaded.
template <class Part>
struct derived_part {
    void clear(auto scene) { static_cast<Part&>(*this).rebuild(scene); }

    struct image {
        static void capture(scene_tables) {}
        static void restore(auto scene) { static_cast<Part&>(scene.state()).rebuild(scene); }
        [[nodiscard]] static std::size_t bytes() { return 0; }
    };

    using hasher = not_hashed;
    using saver = not_saved;

    struct loader : nothing_to_read {
        static void apply(auto&, auto scene) { image::restore(scene); }
    };

private:
    derived_part() = default;
    friend Part;
};

using table_name = std::uint64_t table_offsets::*;

// Marks the part's tables in `owned` and counts them. False if one was marked already.
template <class Part>
constexpr bool claim_tables([[maybe_unused]] table_offsets& owned, [[maybe_unused]] std::size_t& claimed) {
    if constexpr (requires { Part::owned_tables; }) {
        for (const table_name name : Part::owned_tables) {
            if (owned.*name != 0) {
                return false;
            }
            owned.*name = 1;
            ++claimed;
        }
    }
    return true;
}

template <class... Parts>
constexpr bool each_table_has_one_owner() {
    table_offsets owned;
    std::size_t claimed = 0;
    return (claim_tables<Parts>(owned, claimed) && ...) && claimed == sizeof owned / sizeof(std::uint64_t);
}

template <class Part, class Scene>
constexpr bool check_part() {
    static_assert(
        requires(Part& part, Scene& scene) { part.clear(scene); },
        "recs: a state part must say how init() clears it: give it clear()");
    static_assert(
        requires(Part& part, Scene& scene) { part.shrink(scene); },
        "recs: a state part must say what shrink_to_fit() does to it: give it shrink()");
    static_assert(
        requires { typename Part::image; },
        "recs: a state part must say how a snapshot holds it: give it an image");
    static_assert(
        requires { typename Part::hasher; },
        "recs: a state part must say how a checksum covers it: give it a hasher");
    static_assert(
        requires { typename Part::saver; }, "recs: a state part must say how it is saved: give it a saver");
    static_assert(
        requires { typename Part::loader; },
        "recs: a state part must say what a load does to it: give it a loader");
    return true;
}

}  // namespace recs::detail
