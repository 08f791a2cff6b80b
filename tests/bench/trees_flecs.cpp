// The trees in flecs, with each of its two storages, in the way that its manual advises for that one. A query
// exists only once something is propagated, so building and destroying need not keep one up to date.
#include <span>

#include "flecs_peer.h"
#include "trees_start.h"

namespace trees {
namespace {

template <bool UsesPairs>
class with_flecs {
public:
    explicit with_flecs(std::uint32_t trees) : nodes_(std::size_t{trees} * nodes_in_tree) {}

    void build() {
        ecs_table_t* const of_roots = world_.table<Local, World>();
        for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
            nodes_[node] = is_root(node) ? world_.create(of_roots, local_of(node), World{})
                                         : create_child(nodes_[parent_of(node)], local_of(node));
        }
    }

    void spawn() {
        if (prefab_ == 0) {
            prefab_ = make_prefab();
        }
        for (std::uint32_t root = 0; root < nodes_.size(); root += nodes_in_tree) {
            nodes_[root] = ecs_new_w_pair(raw(), EcsIsA, prefab_);
            put(nodes_[root], local_of(root));
        }
    }

    void destroy() {
        for (std::uint32_t root = 0; root < nodes_.size(); root += nodes_in_tree) {
            ecs_delete(raw(), nodes_[root]);
        }
    }

    void move(std::uint32_t node, std::uint32_t parent) {
        if constexpr (UsesPairs) {
            ecs_add_pair(raw(), nodes_[node], EcsChildOf, nodes_[parent]);
        } else {
            const EcsParent link{nodes_[parent]};
            ecs_set_id(raw(), nodes_[node], ecs_id(EcsParent), sizeof link, &link);
        }
    }

    void propagate() {
        const ecs_id_t of_world = world_.id<World>();
        query().each_table([&](const ecs_iter_t& it, World* worlds, const Local* locals) {
            if constexpr (UsesPairs) {
                const auto* parent = static_cast<const World*>(ecs_field_w_size(&it, sizeof(World), 2));
                for (std::int32_t i = 0; i < it.count; ++i) {
                    compose(worlds[i], locals[i], parent);
                }
            } else {
                const auto* links =
                    static_cast<const EcsParent*>(ecs_field_w_size(&it, sizeof(EcsParent), 2));
                for (std::int32_t i = 0; i < it.count; ++i) {
                    const void* parent =
                        links != nullptr ? ecs_get_id(it.world, links[i].value, of_world) : nullptr;
                    compose(worlds[i], locals[i], static_cast<const World*>(parent));
                }
            }
        });
    }

    double total() {
        double sum = 0;
        query().each_table([&](const ecs_iter_t& it, const World* worlds, const Local*) {
            sum += bench::sum_of_weights(std::span{worlds, static_cast<std::size_t>(it.count)});
        });
        return sum;
    }

private:
    ecs_world_t* raw() { return world_.raw(); }

    template <class C>
    void put(ecs_entity_t e, const C& value) {
        ecs_set_id(raw(), e, world_.id<C>(), sizeof value, &value);
    }

    ecs_entity_t create_child(ecs_entity_t parent, const Local& local) {
        const ecs_entity_t child =
            UsesPairs ? ecs_new_w_pair(raw(), EcsChildOf, parent) : ecs_new_w_parent(raw(), parent, nullptr);
        put(child, local);
        put(child, World{});
        return child;
    }

    ecs_entity_t make_prefab() {
        std::array<ecs_entity_t, nodes_in_tree> parts{ecs_new_w_id(raw(), EcsPrefab)};
        put(parts[0], Local{});
        put(parts[0], World{});
        for (std::uint32_t place = 1; place < nodes_in_tree; ++place) {
            parts[place] = create_child(parts[parent_place[place]], local_of(place));
        }
        return parts[0];
    }

    bench::flecs_query<World, Local> query() {
        if (query_ == nullptr) {
            ecs_query_desc_t wanted{};
            wanted.cache_kind = EcsQueryCacheAuto;
            wanted.terms[0].id = world_.id<World>();
            wanted.terms[1].id = world_.id<Local>();
            wanted.terms[0].src.id = wanted.terms[1].src.id = EcsSelf;
            wanted.terms[2].oper = EcsOptional;
            if constexpr (UsesPairs) {
                wanted.terms[2].id = world_.id<World>();
                wanted.terms[2].src.id = EcsCascade;
            } else {
                wanted.terms[2].id = ecs_id(EcsParent);
                wanted.group_by = EcsParentDepth;
                wanted.flags = EcsQueryGroupByOrdered;
            }
            query_ = ecs_query_init(raw(), &wanted);
        }
        return {query_};
    }

    bench::flecs_world<Local, World> world_;
    std::vector<ecs_entity_t> nodes_;
    ecs_entity_t prefab_ = 0;
    ecs_query_t* query_ = nullptr;
};

const bool registered = [] {
    check_forest<with_flecs<false>>("flecs_parent");
    check_forest<with_flecs<true>>("flecs_child_of");
    add_forest<with_flecs<false>>("flecs_parent", tree_count, bench::settling_ticks);
    // Its ticks are too slow to shuffle the trees first, which can only favour it.
    add_forest<with_flecs<true>>("flecs_child_of", tree_count, 1);
    return true;
}();

}  // namespace
}  // namespace trees
