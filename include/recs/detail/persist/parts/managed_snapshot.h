// The present values of the managed components, in a snapshot.
#pragma once

#include <cstddef>
#include <type_traits>
#include <vector>

#include "recs/detail/persist/erased_values.h"
#include "recs/detail/persist/kept_types.h"
#include "recs/detail/persist/staged_values.h"

namespace recs::detail {

class managed_image {
public:
    // It assigns over the last capture, so that strings and vectors keep their memory.
    template <class Schema>
    void capture([[maybe_unused]] scene_core<Schema> scene) {
        bytes_ = 0;
        for_each_copied_object<Schema>([&]<class C>(std::type_identity<C>) {
            constexpr component_id c = id_of<Schema, C>();
            std::vector<copy<C>>& kept = columns_.find_or_add<copies<C>>(c).items;
            if (const std::size_t needed = present_count(scene.tables(), c); needed > kept.capacity()) {
                kept.reserve(needed > 2 * kept.capacity() ? needed : 2 * kept.capacity());
            }
            std::size_t count = 0;
            const bit_levels<const word> held = presence(scene.tables(), c);
            for_each_nonzero_word(scene.tables(), held, [&](std::size_t w) {
                for_each_bit(held.words[w], w, [&](std::size_t slot) {
                    if (count == kept.size()) {
                        kept.emplace_back(slot, scene.template value<C>(slot));
                    } else {
                        kept[count].slot = slot;
                        kept[count].value = scene.template value<C>(slot);
                    }
                    ++count;
                });
            });
            while (kept.size() != count) {
                kept.pop_back();
            }
            bytes_ += count * sizeof(copy<C>);
        });
    }

    template <class Schema>
    void stage(staged_values& staged, scene_core<Schema> scene) const {
        staged.put(scene, [&]([[maybe_unused]] auto f) {
            for_each_copied_object<Schema>([&]<class C>(std::type_identity<C>) {
                for (const copy<C>& each : columns_.find<copies<C>>(id_of<Schema, C>())->items) {
                    f(each.slot, each.value);
                }
            });
        });
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    template <class C>
    struct copy {
        copy(std::size_t place, const C& original) : value(original), slot{place} {}

        C value;
        std::size_t slot;
    };

    template <class C>
    struct copies : erased_values {
        std::vector<copy<C>> items;
    };

    erased_columns columns_;
    std::size_t bytes_ = 0;
};

}  // namespace recs::detail
