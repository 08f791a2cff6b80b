// The inside of a recs::scene: one address, with the schema's types. It is a pointer, so it is copied
// freely, and the scene owns what it points to.
//
//   scene_state | tables | component values
//               ^ base
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

#include "recs/check.h"
#include "recs/detail/query/query.h"
#include "recs/detail/query/system_terms.h"
#include "recs/detail/scene/debug_info.h"
#include "recs/detail/scene/state.h"
#include "recs/detail/schema/schema_layout.h"
#include "recs/detail/storage/column.h"
#include "recs/detail/storage/word_flips.h"
#include "recs/view.h"

namespace recs::detail {

template <class Schema>
struct scene_core {
    std::byte* base;

    static constexpr index capacity = schema<Schema>::capacity;
    static constexpr const component_row* rows = schema<Schema>::storage;
    static constexpr bool has_hooks = schema<Schema>::hooks::size != 0;
    static constexpr bool has_load_hooks = requires { typename schema<Schema>::load_hooks; };
    static constexpr bool has_managed = schema_layout<Schema>::parts.layout.has_managed;

    [[nodiscard]] RECS_INLINE scene_tables tables() const { return {base, &schema_layout<Schema>::layout}; }
    operator scene_tables() const { return tables(); }

    [[nodiscard]] RECS_INLINE scene_state<Schema>& state() const {
        return *static_cast<scene_state<Schema>*>(static_cast<void*>(base - state_bytes()));
    }

    template <class R>
    [[nodiscard]] RECS_INLINE R& resource() const {
        return resource_in<R>(state().resources);
    }

    // The slot's block must be touched.
    template <class C>
    [[nodiscard]] RECS_INLINE C& value(std::size_t slot) const {
        constexpr auto offset =
            static_cast<std::size_t>(schema_layout<Schema>::parts.columns[id_of<Schema, C>()].data);
        return storage_policy::at<C>(base + offset, slot);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE const C& default_value() const {
        static_assert(!managed<C>, "recs: a managed component has no value that is not present");
        return storage_policy::at<C>(column{tables(), id_of<Schema, C>()}.default_value(), 0);
    }

    // A system's filter, as the generated header gives it.
    template <component_id... Required, component_id... Rejected, class... More>
    [[nodiscard]] RECS_INLINE auto matching(ids<Required...>, ids<Rejected...>, list<More...>) const {
        return make_query(tables(), term_for(tables(), More{})..., required_term{Required}...,
                          rejected_term{Rejected}...);
    }

    template <class... Terms>
    [[nodiscard]] RECS_INLINE recs::view<Terms...> view() const {
        static_assert(!writes_link(yielded_terms<Terms...>{}),
                      "recs: a link changes only through set, reset and commands; list it as const");
        constexpr schema_ids<Schema> known;
        return {make_query(tables(), view_term<Terms>::make(known)...), known,
                lender_for(yielded_terms<Terms...>{})};
    }

    static scene_core make() {
        static_assert(alignof(scene_state<Schema>) <= pages::smallest_size,
                      "recs: a resource cannot be aligned beyond 4096 bytes");
        keep_debug_info<Schema>();
        const scene_layout& layout = schema_layout<Schema>::layout;
        std::byte* const memory = pages::reserve(
            bytes(), state_bytes() + static_cast<std::size_t>(layout.tables_end), pages::scene_advice);
        const scene_core made{memory + state_bytes()};
        RECS_TRY {
            for (component_id c = 0; c != layout.components; ++c) {
                rows[c].policy.construct(column{made.tables(), c}.default_value());
            }
            ::new (memory) scene_state<Schema>;
        }
        RECS_CATCH_ALL {
            pages::release(memory, bytes());
            RECS_RETHROW;
        }
        return made;
    }

    void dispose() const {
        using state_type = scene_state<Schema>;
        // Before the resources, which they may point to.
        if constexpr (has_events<Schema>) {
            state().drop_events();
        }
        loans{*this}.cancel();
        if constexpr (has_managed) {
            state().drop_commands();
            remove_managed_components();
        }
        state().~state_type();
        if constexpr (has_managed) {
            remove_managed_components();  // A resource's destructor may have added some.
        }
        pages::release(base - state_bytes(), bytes());
    }

    void check_idle([[maybe_unused]] const char* call) const {
#if RECS_CHECKS
        if (state().ticking || state().in_hook) {
            fail("recs: %s(): called inside a %s", call, state().ticking ? "tick" : "hook");
        }
#endif
    }

private:
    template <class... Yielded>
    static constexpr bool writes_link(list<Yielded...>) {
        return ((!is_read_only(list<Yielded>{}) && is_link_of<Schema, std::remove_pointer_t<Yielded>>) ||
                ...);
    }

    template <class... Yielded>
    static constexpr view_lender lender_for(list<Yielded...>) {
        if constexpr ((is_compared<Schema, std::remove_pointer_t<Yielded>> || ...)) {
            return [](std::byte* own_base, std::size_t place, std::size_t slot) {
                const loans lender{scene_core{own_base}};
                std::size_t next = 0;
                ((next++ == place ? lender.template lend<std::remove_pointer_t<Yielded>>(slot) : void()),
                 ...);
            };
        } else {
            return nullptr;
        }
    }

    void remove_managed_components() const {
        for (component_id c = 0; c != schema_layout<Schema>::components; ++c) {
            if (rows[c].policy.is_managed()) {
                for_each_nonzero_word(tables(), presence(tables(), c), [&](std::size_t w) {
                    reset_word(tables(), tables().flip_counts(), c, w, all_bits);
                });
            }
        }
    }

    // Whole pages, so that the base begins one.
    static constexpr std::size_t state_bytes() {
        return (sizeof(scene_state<Schema>) + pages::smallest_size - 1) / pages::smallest_size *
               pages::smallest_size;
    }

    static constexpr std::size_t bytes() {
        return state_bytes() + static_cast<std::size_t>(schema_layout<Schema>::layout.end);
    }
};

}  // namespace recs::detail
