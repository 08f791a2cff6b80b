// The managed values of a swap of slots. Any move may throw, so they all go before anything else changes, and
// are put back if one does.
#pragma once

#include <cstddef>

#include "recs/detail/storage/column.h"

namespace recs::detail {

// One value going to a slot. Where that has one too, they change places.
struct managed_move {
    component_id component;
    std::size_t from, to;
    bool swaps;

    // Without a swap, `from` keeps its moved-from object until lost() destroys it.
    void make(scene_tables tables) const {
        const lifetime& objects = tables.row(component).policy.objects();
        swaps ? swap(tables) : objects.move_construct(at(tables, to), at(tables, from));
    }

    void undo(scene_tables tables) const {
        const lifetime& objects = tables.row(component).policy.objects();
        try_to_undo([&] { swaps ? swap(tables) : objects.move_assign(at(tables, from), at(tables, to)); });
        if (!swaps) {
            objects.destroy(at(tables, to));
        }
    }

private:
    void swap(scene_tables tables) const {
        const column values{tables, component};
        values.policy().objects().swap(at(tables, to), at(tables, from), values.placeholder());
    }

    [[nodiscard]] std::byte* at(scene_tables tables, std::size_t slot) const {
        const column values{tables, component};
        return values.policy().at(values.values(), slot);
    }
};

// for_each(f) calls f(move) for each, in the same order every time.
template <class ForEach>
void make_all_or_none(scene_tables tables, ForEach for_each) {
    std::size_t made = 0;
    RECS_TRY {
        for_each([&](const managed_move& move) {
            move.make(tables);
            ++made;
        });
    }
    RECS_CATCH_ALL {
        for_each([&](const managed_move& move) {
            if (made != 0) {
                --made;
                move.undo(tables);
            }
        });
        RECS_RETHROW;
    }
}

}  // namespace recs::detail
