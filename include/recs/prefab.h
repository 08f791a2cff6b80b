// Entities to make copies of. See docs/prefabs.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <utility>

#include "recs/detail/prefab/capturer.h"
#include "recs/detail/prefab/prefab_contents.h"
#include "recs/detail/prefab/spawner.h"
#include "recs/scene.h"

namespace recs {

// An entity with all that would be destroyed with it, outside any scene. Copies share their memory.
template <class Schema>
class prefab {
public:
    // False if the handle is not alive, and the prefab is then empty.
    bool capture(const scene<Schema>& source, entity root) {
        *this = source.alive(root) ? detail::prefab_access<Schema>::make(
                                         detail::capturer<Schema>::run(detail::core_of(source), root))
                                   : prefab{};
        return !empty();
    }

    [[nodiscard]] bool empty() const { return contents_.batch == nullptr; }
    // How many entities each copy has.
    [[nodiscard]] index size() const { return empty() ? 0 : static_cast<index>(contents_.batch->size()); }

private:
    friend detail::prefab_access<Schema>;

    detail::prefab_contents contents_;
};

namespace detail {

template <class Schema>
struct prefab_access {
    // Null for an empty one.
    static const entity_batch* batch_of(const prefab<Schema>& original) {
        return original.contents_.batch.get();
    }
    static queued_prefab* for_queue(const prefab<Schema>& original) {
        return original.empty() ? nullptr : original.contents_.copy_for_queue(original.contents_);
    }

    static entity spawn(scene_tables tables, const prefab<Schema>& original,
                        std::initializer_list<root_value> values) {
        return original.contents_.spawn(tables, {values.begin(), values.size()}).root;
    }

    // The batch has at least one entity.
    static prefab<Schema> make(std::unique_ptr<entity_batch> batch) {
        for (std::size_t position = 0; position != batch->size(); ++position) {
            const std::span<const boxed_value> values{batch->begin_of(position), batch->end_of(position)};
            batch->kinds.push_back(kind_key(
                schema_layout<Schema>::layout, [&](std::size_t i) { return values[i].component; },
                values.size()));
        }
        prefab<Schema> made;
        made.contents_ = {std::move(batch), spawner<Schema>::copy_in, queued_contents::make,
                          schema<Schema>::storage[0].name};
        return made;
    }
};

}  // namespace detail
}  // namespace recs

#include "recs/detail/base/macros_end.h"
