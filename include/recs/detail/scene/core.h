// One scene's memory, with its types: the state below the base address and the tables above it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

#include "recs/check.h"
#include "recs/detail/query/match_cache.h"
#include "recs/detail/query/query.h"
#include "recs/detail/scene/command_queue.h"
#include "recs/detail/scene/lane.h"
#include "recs/detail/schema/schema.h"
#include "recs/detail/storage/column.h"
#include "recs/view.h"

namespace recs::detail {

template <class R>
struct resource_holder {
    R value = R();
};

template <class Resources>
struct resource_set;

template <class... Rs>
struct resource_set<list<Rs...>> : resource_holder<Rs>... {};

// True for the length of a scope, however it ends.
class scoped_flag {
public:
    RECS_INLINE explicit scoped_flag(bool& flag) : flag_{flag} { flag_ = true; }
    scoped_flag(const scoped_flag&) = delete;
    scoped_flag& operator=(const scoped_flag&) = delete;
    RECS_INLINE ~scoped_flag() { flag_ = false; }

private:
    bool& flag_;
};

template <class Schema>
struct scene_state {
    static constexpr std::size_t systems = schema<Schema>::system_count;

    bool ticking = false;
    bool in_hook = false;
    std::uint64_t dropped_creates = 0;
    command_queue deferred;
    lane_set lanes;
    buffer<std::uint32_t> pass_generations;  // Scratch room for an observed pass.
    buffer<component_id> listed_components;  // Scratch room for a queued create.
    // By a system's position, with one more so that no array is empty.
    command_queue queues[systems + 1];
    match_cache caches[systems + 1];
    wave_cost costs[systems + 1];
    resource_set<typename schema<Schema>::resources> resources;
};

template <class Schema>
struct scene_core {
    std::byte* base;

    static constexpr index capacity = schema<Schema>::capacity;
    static constexpr const component_row* rows = schema<Schema>::storage;
    static constexpr bool has_hooks = schema<Schema>::hooks::size != 0;

    [[nodiscard]] RECS_INLINE scene_tables tables() const { return {base, &schema_layout<Schema>::layout}; }

    [[nodiscard]] RECS_INLINE scene_state<Schema>& state() const {
        return *static_cast<scene_state<Schema>*>(static_cast<void*>(base - state_bytes()));
    }

    template <class R>
    [[nodiscard]] RECS_INLINE R& resource() const {
        return static_cast<resource_holder<R>&>(state().resources).value;
    }

    // The slot's block must be touched.
    template <class C>
    [[nodiscard]] RECS_INLINE C& slot(std::size_t i) const {
        constexpr auto offset =
            static_cast<std::size_t>(schema_layout<Schema>::parts.columns[id_of<Schema, C>()].data);
        return element<C>(base + offset, i);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE C& touched_slot(std::size_t i) const {
        column{tables(), id_of<Schema, C>()}.touch(i);
        return slot<C>(i);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE const C& default_value() const {
        return element<C>(column{tables(), id_of<Schema, C>()}.default_value(), 0);
    }

    template <component_id... Required, component_id... Rejected>
    [[nodiscard]] RECS_INLINE query<sizeof...(Required), sizeof...(Rejected)>
    matching(ids<Required...>, ids<Rejected...>) const {
        return {tables(), {Required...}, {Rejected...}};
    }

    template <class... Terms>
    [[nodiscard]] RECS_INLINE recs::view<Terms...> view() const {
        return recs::view<Terms...>{
            matching(ids_of(required_terms<Terms...>{}), ids_of(rejected_terms<Terms...>{}))};
    }

    static scene_core make() {
        static_assert(alignof(scene_state<Schema>) <= pages::smallest_size,
                      "recs: a resource cannot be aligned beyond 4096 bytes");
        const scene_layout& layout = schema_layout<Schema>::layout;
        std::byte* const memory =
            pages::reserve(bytes(), state_bytes() + static_cast<std::size_t>(layout.tables_end));
        const scene_core made{memory + state_bytes()};
        RECS_TRY {
            for (component_id c = 0; c != layout.components; ++c) {
                if (rows[c].construct != nullptr) {
                    rows[c].construct(column{made.tables(), c}.default_value());
                }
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
        state().~state_type();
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
    template <class... Cs>
    static constexpr ids<id_of<Schema, Cs>()...> ids_of(list<Cs...>) {
        return {};
    }

    static constexpr std::size_t state_bytes() {
        return (sizeof(scene_state<Schema>) + pages::smallest_size - 1) / pages::smallest_size *
               pages::smallest_size;
    }

    static constexpr std::size_t bytes() {
        return state_bytes() + static_cast<std::size_t>(schema_layout<Schema>::layout.end);
    }
};

}  // namespace recs::detail
