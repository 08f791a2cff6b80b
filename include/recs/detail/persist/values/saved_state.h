// The entities, components and resources that a checksum covers, for code that does not know their types.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "recs/detail/persist/encode.h"
#include "recs/detail/persist/values/tree_builder.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/storage/links.h"
#include "recs/entity_range.h"

namespace recs::detail {

// A component or a resource.
struct stored_type {
    const char* name = nullptr;  // In saves. Null for a type that is `saved = false`.
    value_node (*tree_of)(tree_builder&, const void* value) = nullptr;
};

// Those of a schema's components, by id, or of its resources.
template <class Schema, class Types>
std::vector<stored_type> stored_types(Types all) {
    std::vector<stored_type> types;
    for_each_type(all, [&]<class T>(std::type_identity<T>) {
        stored_type& type = types.emplace_back();
        if constexpr (stored_as<Schema, T>::saved) {
            require_portable<T>();
            type = {saved_names<Schema, T>()[0], [](tree_builder& builder, const void* value) {
                        return builder.build(*static_cast<const T*>(value));
                    }};
        }
    });
    return types;
}

struct saved_state {
    scene_tables tables;
    std::vector<stored_type> components, resources;
    std::vector<const void*> resource_values;
    std::vector<entity> entities;  // By rising index.

    template <class Schema>
    explicit saved_state(scene_core<Schema> scene)
        : tables{scene.tables()}, components{stored_types<Schema>(typename schema<Schema>::components{})},
          resources{stored_types<Schema>(typename schema<Schema>::resources{})} {
        for_each_type(typename schema<Schema>::resources{}, [&]<class R>(std::type_identity<R>) {
            resource_values.push_back(std::addressof(scene.template resource<R>()));
        });
        list_entities();
    }

    [[nodiscard]] std::size_t slot_of(entity e) const { return slots{tables}.slot_of(e); }

    // Null if the component is absent or not saved.
    [[nodiscard]] const void* value_of(component_id c, std::size_t slot) const {
        if (components[c].name == nullptr || !is_present(tables, c, slot)) {
            return nullptr;
        }
        const column values{tables, c};
        return values.policy().at(values.values(), slot);
    }

    // In the order in which they were linked.
    [[nodiscard]] std::vector<entity> holders_of(component_id link, entity target) const {
        std::vector<entity> holders;
        link_table::of(tables, link).for_each_holder(target.index(), [&](index holder) {
            holders.push_back(slots{tables}.handle_at_index(holder));
        });
        return holders;
    }

    [[nodiscard]] std::vector<component_id> saved_links() const {
        std::vector<component_id> found;
        for (component_id c = 0; c != components.size(); ++c) {
            if (components[c].name != nullptr && tables.is_link(c)) {
                found.push_back(c);
            }
        }
        return found;
    }

private:
    // A slot that only an unsaved component keeps in use is left out.
    void list_entities() {
        for (const entity e : entity_range{tables}) {
            bool is_kept = slots{tables}.is_created(slot_of(e));
            for (component_id c = 0; !is_kept && c != components.size(); ++c) {
                is_kept = value_of(c, slot_of(e)) != nullptr;
            }
            if (is_kept) {
                entities.push_back(e);
            }
        }
        if (tables.layout->packed) {
            std::sort(entities.begin(), entities.end());
        }
    }
};

}  // namespace recs::detail
