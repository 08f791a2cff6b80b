// flecs for every benchmark, through its C API. The C++ one would give these components constructor
// hooks for their default values, which takes tables off their fast path.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <tuple>
#include <type_traits>

#define FLECS_NO_CPP
#include <flecs.h>

#include "harness.h"

namespace bench {

enum class flecs_storage { table, toggle, sparse, dont_fragment };

// Calls visit.operator()<Storage>(name) for each.
template <class Visit>
void for_each_flecs_storage(Visit visit) {
    visit.template operator()<flecs_storage::table>("flecs");
    visit.template operator()<flecs_storage::toggle>("flecs_toggle");
    visit.template operator()<flecs_storage::sparse>("flecs_sparse");
    visit.template operator()<flecs_storage::dont_fragment>("flecs_dont_fragment");
}

constexpr bool is_in_tables(flecs_storage storage) {
    return storage == flecs_storage::table || storage == flecs_storage::toggle;
}

// A cached query, which its world frees. The first terms are the columns Cs.
template <class... Cs>
struct flecs_query {
    ecs_query_t* query;

    // Calls visit(iterator, columns...) for each table, or each run of one that matches.
    template <class Visit>
    void each_table(Visit visit) const {
        ecs_iter_t it = ecs_query_iter(query->world, query);
        while (ecs_query_next(&it)) {
            [&]<std::int8_t... Field>(std::integer_sequence<std::int8_t, Field...>) {
                visit(it, static_cast<Cs*>(ecs_field_w_size(&it, sizeof(Cs), Field))...);
            }(std::make_integer_sequence<std::int8_t, sizeof...(Cs)>{});
        }
    }

    template <auto System, class Resource = std::nullptr_t>
    void run(const Resource& resource = nullptr) const {
        each_table([&](const ecs_iter_t& it, Cs*... columns) {
            packed_loop<System>(static_cast<std::size_t>(it.count), resource, columns...);
        });
    }
};

template <class... Components>
class flecs_world {
public:
    flecs_world() = default;
    flecs_world(const flecs_world&) = delete;
    flecs_world& operator=(const flecs_world&) = delete;
    ~flecs_world() { ecs_fini(world_); }

    [[nodiscard]] ecs_world_t* raw() const { return world_; }

    template <class C>
    [[nodiscard]] ecs_id_t id() const {
        return std::get<id_of<std::remove_const_t<C>>>(ids_).value;
    }

    // Comes before any use of C.
    template <class C>
    void store(flecs_storage storage) {
        if (storage != flecs_storage::table) {
            ecs_add_id(world_, id<C>(),
                       storage == flecs_storage::toggle   ? EcsCanToggle
                       : storage == flecs_storage::sparse ? EcsSparse
                                                          : EcsDontFragment);
        }
    }

    template <class... Cs>
    ecs_table_t* table() {
        std::array ids{id<Cs>()...};
        std::sort(ids.begin(), ids.end());
        return ecs_table_find(world_, ids.data(), sizeof...(Cs));
    }

    // For the tables that entities only passed through, which queries would otherwise visit. A table goes
    // at the second call that finds it empty.
    void delete_empty_tables() {
        ecs_delete_empty_tables_desc_t description{};
        description.delete_generation = 1;
        ecs_delete_empty_tables(world_, &description);
        ecs_delete_empty_tables(world_, &description);
    }

    // Straight into its table, with no move for each component.
    template <class... Cs>
    ecs_entity_t create(ecs_table_t* table, const Cs&... values) {
        const ecs_entity_t e = ecs_new_w_table(world_, table);
        (assign(e, values), ...);
        return e;
    }

    void destroy(ecs_entity_t e) { ecs_delete(world_, e); }

    template <class C>
    [[nodiscard]] const C& get(ecs_entity_t e) const {
        return *static_cast<const C*>(ecs_get_id(world_, e, id<C>()));
    }

    // Unlike ecs_set_id, this looks for no observers.
    template <flecs_storage Storage = flecs_storage::table, class C>
    void set(ecs_entity_t e, const C& value) {
        if constexpr (Storage == flecs_storage::toggle) {
            ecs_enable_id(world_, e, id<C>(), true);
        } else {
            ecs_add_id(world_, e, id<C>());
        }
        assign(e, value);
    }

    template <flecs_storage Storage, class C>
    void reset(ecs_entity_t e) {
        if constexpr (Storage == flecs_storage::toggle) {
            ecs_enable_id(world_, e, id<C>(), false);
        } else {
            ecs_remove_id(world_, e, id<C>());
        }
    }

    // Only a component that an entity holds can be toggled. And if a DontFragment one is removed before it
    // was ever added in that table, flecs 4.1.6 ignores later removals too.
    template <flecs_storage Storage, class C>
    void prepare(ecs_entity_t e) {
        if constexpr (Storage == flecs_storage::toggle || Storage == flecs_storage::dont_fragment) {
            ecs_add_id(world_, e, id<C>());
            reset<Storage, C>(e);
        }
    }

    template <class... Cs>
    flecs_query<Cs...> query(std::initializer_list<ecs_id_t> with = {},
                             std::initializer_list<ecs_id_t> without = {}) {
        ecs_query_desc_t description{};
        description.cache_kind = EcsQueryCacheAuto;
        // As the manual advises for speed: it spares each iteration a test of each table.
        description.flags = EcsQueryMatchEmptyTables;
        ecs_term_t* term = description.terms;
        for (const ecs_id_t column : std::initializer_list<ecs_id_t>{id<Cs>()...}) {
            (term++)->id = column;
        }
        for (const ecs_id_t required : with) {
            (term++)->id = required;
        }
        for (const ecs_id_t rejected : without) {
            term->oper = EcsNot;
            (term++)->id = rejected;
        }
        return {ecs_query_init(world_, &description)};
    }

    // The sum of weight(value) over components that are stored in tables.
    template <class... Cs>
    double weigh() {
        double sum = 0;
        const auto add_table = [&](const ecs_iter_t& it, const auto* column) {
            for (std::int32_t row = 0; row < it.count; ++row) {
                sum += weight(column[row]);
            }
        };
        (query<const Cs>().each_table(add_table), ...);
        return sum;
    }

private:
    template <class C>
    struct id_of {
        ecs_id_t value;
    };

    // Low identifiers are the ones that flecs looks up in arrays.
    template <class C>
    id_of<C> declare() {
        ecs_component_desc_t description{};
        description.entity = ecs_new_low_id(world_);
        if constexpr (std::is_empty_v<C>) {
            return {description.entity};
        } else {
            description.type.size = sizeof(C);
            description.type.alignment = alignof(C);
            return {ecs_component_init(world_, &description)};
        }
    }

    template <class C>
    void assign(ecs_entity_t e, const C& value) {
        if constexpr (!std::is_empty_v<C>) {
            *static_cast<C*>(ecs_get_mut_id(world_, e, id<C>())) = value;
        }
    }

    ecs_world_t* world_ = ecs_mini();
    std::tuple<id_of<Components>...> ids_{declare<Components>()...};
};

// A system with the cached query for its parameters, all of which are components.
template <auto System, class = decltype(System)>
struct flecs_system;

template <auto System, class... Cs>
struct flecs_system<System, void (*)(Cs&...)> {
    flecs_query<Cs...> matches;

    template <class World>
    explicit flecs_system(World& world) : matches{world.template query<Cs...>()} {}
};

template <auto... Systems>
struct flecs_schedule : flecs_system<Systems>... {
    template <class World>
    explicit flecs_schedule(World& world) : flecs_system<Systems>(world)... {}

    void run() const { (flecs_system<Systems>::matches.template run<Systems>(), ...); }
};

}  // namespace bench
