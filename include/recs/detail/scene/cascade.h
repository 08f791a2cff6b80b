// Rids an entity of its holders before it is destroyed. Those of a cascading link are destroyed, each after
// its own, and the other links are reset. Every hook sees the target whole, and one that throws leaves no
// link dangling.
#pragma once

#include <cstddef>

#include "recs/detail/scene/slot_flips.h"

namespace recs::detail {

template <class Schema>
class cascade {
public:
    // destroy(slot) ends an entity that no other links to.
    template <class Destroy>
    RECS_NOINLINE static void release_holders(scene_core<Schema> scene, index top, Destroy destroy) {
        cascade walk{scene};
        const order places{scene.tables()};
        for (walk.enter(top);;) {
            const index at = walk.path_[walk.path_.size() - 1];
            if (const index holder = walk.next_to_destroy(at); holder != no_index) {
                is_any_target(scene.tables(), holder) ? walk.enter(holder) : destroy(places.slot_of(holder));
                continue;
            }
            walk.reset_links_to(at);
            if (at == top) {
                return;
            }
            walk.leave();
            destroy(places.slot_of(at));
        }
    }

    cascade(const cascade&) = delete;
    cascade& operator=(const cascade&) = delete;

private:
    explicit cascade(scene_core<Schema> scene) : scene_{scene} { path_.swap(scene.state().spare_path); }

    ~cascade() {
        while (!path_.empty()) {
            leave();
        }
        path_.swap(scene_.state().spare_path);
    }

    // A bit for each index on the path, which is how a cycle is noticed.
    [[nodiscard]] RECS_INLINE word* doomed() const {
        return scene_.tables().template at<word>(scene_.tables().layout->doomed);
    }

    RECS_INLINE void enter(index i) {
        *path_.extend(1) = i;
        doomed()[i / word_bits] |= bit_of(i);
    }

    RECS_INLINE void leave() {
        const index i = path_[path_.size() - 1];
        doomed()[i / word_bits] &= ~bit_of(i);
        path_.drop(1);
    }

    // A link to itself goes with the entity's other components.
    static RECS_INLINE index first_other_holder(link_table link, index target) {
        const index first = link.is_target(target) ? link.nodes()[target].first : no_index;
        return first == target ? next_holder(link.nodes(), first) : first;
    }

    RECS_INLINE void reset(link_table link, index holder) const {
        slot_flips{scene_}.reset(link.row().component, order{scene_.tables()}.slot_of(holder));
    }

    // A holder that is already waiting for this entity only loses its link.
    [[nodiscard]] RECS_INLINE index next_to_destroy(index target) const {
        index found = no_index;
        for_each_link(scene_.tables(), [&](link_table link) RECS_INLINE_LAMBDA {
            if (found == no_index && link.row().cascades()) {
                while ((found = first_other_holder(link, target)) != no_index && test_bit(doomed(), found)) {
                    reset(link, found);
                }
            }
        });
        return found;
    }

    RECS_INLINE void reset_links_to(index target) const {
        for_each_link(scene_.tables(), [&](link_table link) RECS_INLINE_LAMBDA {
            for (index holder = 0;
                 !link.row().cascades() && (holder = first_other_holder(link, target)) != no_index;) {
                reset(link, holder);
            }
        });
    }

    scene_core<Schema> scene_;
    buffer<index> path_;  // Each is a holder of the one before.
};

}  // namespace recs::detail
