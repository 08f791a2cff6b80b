// The managed values of a restore or a load, put in their slots before presence changes. Constructors and
// assignments may throw, and then the scene still has all the entities that it had.
#pragma once

#include <cstddef>
#include <utility>

#include "recs/detail/base/buffer.h"
#include "recs/detail/persist/link_target.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

// Lives until presence has changed.
class staged_values {
public:
    explicit staged_values(scene_tables tables) : tables_{tables} {}
    staged_values(const staged_values&) = delete;
    staged_values& operator=(const staged_values&) = delete;

    ~staged_values() {
        for (const entry& each : constructed_) {
            const pending_value made{tables_, each.component, each.slot};
        }
    }

    // for_each(f) calls f(slot, value) for each value of any component, with an rvalue if it may be moved. It
    // is called twice: only constructing takes memory and can be undone, so all of that comes before any
    // assignment.
    template <class Schema, class ForEach>
    void put(scene_core<Schema> scene, ForEach for_each) {
        for (const bool assigning : {false, true}) {
            for_each([&]<class Value>(std::size_t slot, Value&& value) {
                using type = std::remove_cvref_t<Value>;
                constexpr component_id c = id_of<Schema, type>();
                if (is_present(tables_, c, slot) != assigning) {
                    return;
                }
                if (assigning) {
                    scene.template value<type>(slot) = std::forward<Value>(value);
                    return;
                }
                column{tables_, c}.touch(slot);
                constructed_.reserve_more(1);
                storage_policy::construct_at(scene.template value<type>(slot), std::forward<Value>(value));
                *constructed_.extend(1) = {c, static_cast<index>(slot)};
            });
        }
    }

    // For an image or a loader, which need not have a stage().
    template <class Part, class Schema>
    void take_from([[maybe_unused]] Part& part, [[maybe_unused]] scene_core<Schema> scene) {
        if constexpr (scene_core<Schema>::has_managed && requires { part.stage(*this, scene); }) {
            RECS_TRY {
                part.stage(*this, scene);
            }
            RECS_CATCH_ALL {
                put_back_targets();
                RECS_RETHROW;
            }
        }
    }

private:
    // Some links may have been assigned, and their rings will now stay as they are.
    void put_back_targets() const {
        const slots all{tables_};
        for_each_link(tables_, [&](link_table link) {
            link.for_each_target([&](index target) {
                const entity handle = all.handle_at_index(target);
                link.for_each_holder(target, [&](index holder) {
                    put_target(link.row(), link.value(all.slot_of(holder)), handle);
                });
            });
        });
    }

    struct entry {
        component_id component;
        index slot;
    };

    scene_tables tables_;
    buffer<entry> constructed_;
};

}  // namespace recs::detail
