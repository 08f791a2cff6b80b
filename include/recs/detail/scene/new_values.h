// The managed values of an entity that is being created. They are constructed before its slot is taken, so a
// constructor that throws leaves the scene as it was.
#pragma once

#include <cstddef>

#include "recs/detail/scene/core.h"
#include "recs/detail/storage/component_set.h"

namespace recs::detail {

template <class Schema, bool = scene_core<Schema>::has_managed>
class new_values {
public:
    RECS_INLINE new_values(scene_core<Schema>, std::size_t) {}

    static RECS_INLINE void construct(auto&) {}
    static RECS_INLINE void destroy_absent() {}
};

template <class Schema>
class new_values<Schema, true> {
public:
    RECS_INLINE new_values(scene_core<Schema> scene, std::size_t slot) : scene_{scene}, slot_{slot} {}
    new_values(const new_values&) = delete;
    new_values& operator=(const new_values&) = delete;
    RECS_INLINE ~new_values() { destroy_absent(); }

    // The listed components, as lifecycle::create_from() takes them, and then their other ancestors.
    RECS_INLINE void construct(auto& for_each) {
        const scene_tables tables = scene_.tables();
        for_each([&](auto item) {
            if (!tables.is_managed(item.component)) {
                return;
            }
            // Of a component that is listed twice, the last value counts.
            if (made_.contains(item.component)) {
                made_.erase(item.component);
                column{tables, item.component}.destroy(slot_);
            }
            item.store(scene_, slot_);
            made_.insert(item.component);
        });
        for_each([&](auto item) {
            for (component_id c = tables.row(item.component).parent; c != no_parent;
                 c = tables.row(c).parent) {
                if (tables.is_managed(c) && !made_.contains(c)) {
                    column{tables, c}.put_default(slot_);
                    made_.insert(c);
                }
            }
        });
    }

    // Those that a sibling displaced, or all after an exception. The others are the scene's from here on.
    RECS_INLINE void destroy_absent() {
        const scene_tables tables = scene_.tables();
        for (std::size_t t = 0; t != made_.size_in_words; ++t) {
            for_each_bit(made_.words[t], t, [&](std::size_t c) {
                const pending_value made{tables, static_cast<component_id>(c), slot_};
            });
            made_.words[t] = 0;
        }
    }

private:
    scene_core<Schema> scene_;
    std::size_t slot_;
    component_set<schema_layout<Schema>::components> made_;
};

}  // namespace recs::detail
