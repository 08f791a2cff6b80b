// Makes the entities of a batch in a scene, all or none. Slots come first, so that every handle is known,
// then values, and last the hooks, which so see the whole of it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "recs/detail/persist/kept_types.h"
#include "recs/detail/prefab/entity_batch.h"
#include "recs/detail/scene/lifecycle.h"
#include "recs/detail/scene/queued_prefab.h"
#include "recs/detail/schema/handle_fields.h"

namespace recs::detail {

template <class Schema>
class spawner {
public:
    // `made` has room for each entity. before_hooks(map) can rewrite placeholders elsewhere. False if the
    // scene has no room.
    template <class F>
    static bool move_in(scene_core<Schema> scene, entity_batch& batch, std::span<entity> made,
                        F before_hooks) {
        if (!has_room(scene, batch)) {
            return false;
        }
        spawner{scene, batch, made.data(), {}}.template make<false>(before_hooks);
        return true;
    }

    static spawn_result copy_in(std::byte* base, const entity_batch& batch,
                                std::span<const root_value> of_root) {
        const scene_core<Schema> scene{base};
        for (const root_value& each : of_root) {
            if (!can_create_with(scene, each.component, each.value)) {
                return {};
            }
        }
        if (!has_room(scene, batch)) {
            return {null, true};
        }
        buffer<entity> made;
        spawner{scene, batch, made.extend(batch.size()), of_root}.template make<true>(
            [](const handle_map&) {});
        return {made[0]};
    }

    spawner(const spawner&) = delete;
    spawner& operator=(const spawner&) = delete;

private:
    friend handle_map;

    static constexpr const component_row* rows = scene_core<Schema>::rows;

    struct part : root_value {
        bool is_of_batch;
    };

    // An item for lifecycle::fill().
    template <bool Copies>
    struct item : part {
        const handle_map& map;

        RECS_INLINE void store(scene_core<Schema> scene, std::size_t slot) const {
            const column values{scene.tables(), this->component};
            if (this->value == nullptr) {
                values.put_default(slot);
            } else if (!Copies || !this->is_of_batch || !scene.tables().is_managed(this->component)) {
                values.move_in(slot, this->value);
            } else if constexpr (Copies) {
                copy_object(scene, slot, this->component, this->value);
            }
            if (this->is_of_batch) {
                rewrite_handles(scene, slot, this->component, map);
            }
        }
    };

    // It chooses the parts at once, since a handle that is dead now may be that of a new entity later.
    spawner(scene_core<Schema> scene, const entity_batch& batch, entity* made,
            std::span<const root_value> of_root)
        : scene_{scene}, batch_{batch}, made_{made}, root_is_as_captured_{of_root.empty()} {
        part* next = parts_.extend(batch.values.size() + of_root.size());
        index* const ends = ends_.extend(batch.size());
        // Not `= {}`, which under GCC 16 uses a static that keeps a plug-in loaded.
        for (std::size_t position = 0; position != batch.size(); ++position, of_root = of_root.first(0)) {
            for (const boxed_value* box = batch.begin_of(position); box != batch.end_of(position); ++box) {
                if (!dangles(*box) && !is_replaced(box->component, of_root)) {
                    *next++ = {{box->component, static_cast<std::byte*>(box->object)}, true};
                }
            }
            for (const root_value& each : of_root) {
                *next++ = {{each.component, set_aside(each, of_root)}, false};
            }
            ends[position] = static_cast<index>(next - parts_.begin());
        }
    }

    // Flat data in the scene may be what a dead entity left in one of the slots that are about to be filled.
    std::byte* set_aside(root_value given, std::span<const root_value> all) {
        const storage_policy& policy = rows[given.component].policy;
        const auto offset =
            reinterpret_cast<std::uintptr_t>(given.value) - reinterpret_cast<std::uintptr_t>(scene_.base);
        if (!policy.has_bytes() || offset >= scene_.tables().layout->end) {
            return given.value;
        }
        if (aside_.empty()) {
            std::size_t bytes = 0;
            for (const root_value& each : all) {
                bytes += rows[each.component].policy.size();
            }
            aside_.reserve_more(bytes);
        }
        std::byte* const copy = aside_.extend(policy.size());
        policy.copy(copy, given.value);
        return copy;
    }

    static bool has_room(scene_core<Schema> scene, const entity_batch& batch) {
        const slots all{scene.tables()};
        all.settle();
        return batch.size() <= scene.capacity - all.totals().in_use;
    }

    [[nodiscard]] RECS_INLINE bool dangles(const boxed_value& box) const {
        if (!scene_.tables().is_link(box.component)) {
            return false;
        }
        const entity target = link_table::of(scene_, box.component).row().target_in(box.object);
        return !is_provisional(target) && !slots{scene_.tables()}.alive(target);
    }

    // As `set` would replace or displace it.
    static RECS_INLINE bool is_replaced(component_id c, std::span<const root_value> of_root) {
        const auto is_within = [](component_id inner, component_id outer) {
            return outer <= inner && inner < rows[outer].subtree_end;
        };
        for (const root_value& each : of_root) {
            component_id top = each.component;
            for (; rows[top].parent != no_parent; top = rows[top].parent) {
            }
            if (c == each.component ||
                (is_within(c, top) && !is_within(c, each.component) && !is_within(each.component, c))) {
                return true;
            }
        }
        return false;
    }

    static void copy_object(scene_core<Schema> scene, std::size_t slot, component_id c, const void* value) {
        for_each_copied_object<Schema>([&]<class C>(std::type_identity<C>) {
            if (c == id_of<Schema, C>()) {
                storage_policy::construct_at(scene.template value<C>(slot), *static_cast<const C*>(value));
            }
        });
    }

    static RECS_INLINE void rewrite_handles(scene_core<Schema> scene, std::size_t slot, component_id c,
                                            const handle_map& map) {
        with_component<Schema>(typename schema_extras<Schema>::handle_holders{}, c,
                               [&]<class C>(std::type_identity<C>) {
                                   RECS_TRY {
                                       handle_fields<C>::rewrite(scene.template value<C>(slot), map);
                                   }
                                   RECS_CATCH_ALL {
                                       managed<C> ? column{scene, c}.destroy(slot) : void();
                                       RECS_RETHROW;
                                   }
                               });
    }

    // What a placeholder becomes.
    [[nodiscard]] entity operator()(entity placeholder) const {
        return made_[batch_.positions[entity_batch::number_of(placeholder)]];
    }

    [[nodiscard]] RECS_INLINE std::span<const part> parts_of(std::size_t position) const {
        return {parts_.begin() + (position == 0 ? 0 : ends_[position - 1]), parts_.begin() + ends_[position]};
    }

    [[nodiscard]] RECS_INLINE std::size_t slot_of(std::size_t position) const {
        return slots{scene_.tables()}.slot_of(made_[position]);
    }

    [[nodiscard]] RECS_INLINE std::uint64_t kind_of(std::size_t position) const {
        const std::span<const part> parts = parts_of(position);
        const bool is_known = !batch_.kinds.empty() && (position != 0 || root_is_as_captured_) &&
                              batch_.begin_of(position) + parts.size() == batch_.end_of(position);
        return is_known ? batch_.kinds[position]
                        : kind_key(
                              schema_layout<Schema>::layout,
                              [&](std::size_t i) { return parts[i].component; }, parts.size());
    }

    template <bool Copies>
    [[nodiscard]] RECS_INLINE auto items_of(std::size_t position) const {
        return [this, parts = parts_of(position)](auto f) RECS_INLINE_LAMBDA {
            for (const part& each : parts) {
                f(item<Copies>{each, map_});
            }
        };
    }

    // Says whether any of the components has a hook.
    template <bool Copies>
    [[nodiscard]] RECS_PER_LIBRARY RECS_INLINE bool fill(std::size_t position) const {
        static constexpr auto adders = adders_of(typename schema<Schema>::components{});
        const std::size_t slot = slot_of(position);
        typename new_entity<Schema>::id_set listed;
        bool is_simple = true;
        for (const part& each : parts_of(position)) {
            is_simple = is_simple && adders[each.component] != nullptr && each.value != nullptr &&
                        !listed.contains(each.component);
            listed.insert(each.component);
        }
        if (!is_simple) {
            return lifecycle{scene_}.fill(slot, listed, items_of<Copies>(position), [] {});
        }
        new_entity{scene_}.clear_leftovers(slot, listed);
        bool any_hook = false;
        for (const part& each : parts_of(position)) {
            adders[each.component](*this, slot, each);
            any_hook = any_hook || hook_caller<Schema>::is_hooked(each.component);
        }
        return any_hook;
    }

    // A shortcut for flat data with no parent, in which its size and addresses are constants.
    template <class C>
    static void add_simple(const spawner& self, std::size_t slot, const part& given) {
        constexpr component_id c = id_of<Schema, C>();
        const scene_tables tables = self.scene_.tables();
        column{tables, c}.move_in(slot, given.value);
        if (given.is_of_batch) {
            handle_fields<C>::rewrite(self.scene_.template value<C>(slot), handle_map{&self});
        }
        gained<of_whole_entity>(tables, tables.flip_counts(), c, one_slot{slot});
    }

    template <class... Cs>
    static constexpr auto adders_of(list<Cs...>) {
        using adder = void (*)(const spawner&, std::size_t, const part&);
        return std::array<adder, sizeof...(Cs) + 1>{
            (!managed<Cs> && rows[id_of<Schema, Cs>()].parent == no_parent ? adder{add_simple<Cs>}
                                                                           : nullptr)...};
    }

    template <bool Copies, class F>
    void make(F before_hooks) const {
        const slots all{scene_.tables()};
        for (std::size_t position = 0; position != batch_.size(); ++position) {
            const std::size_t slot = all.find_one_free(kind_of(position));
            all.take(one_slot{slot});
            made_[position] = all.handle(slot);
        }
        bool any_hook = false;
        RECS_TRY {
            for (std::size_t position = 0; position != batch_.size(); ++position) {
                any_hook |= fill<Copies>(position);
            }
            before_hooks(map_);
        }
        RECS_CATCH_ALL {
            take_back();
            RECS_RETHROW;
        }
        put_links_in_order();
        if (any_hook) {
            fire_hooks();
        }
    }

    void put_links_in_order() const {
        if constexpr (has_links<Schema>) {
            for (const auto [c, holder] : batch_.link_order) {
                if (is_present(scene_, c, slot_of(holder))) {
                    link_table::of(scene_, c).move_to_end(made_[holder].index());
                }
            }
        }
    }

    // No hook has heard of them, so none does now.
    RECS_COLD void take_back() const {
        const scene_tables tables = scene_.tables();
        for (std::size_t position = 0; position != batch_.size(); ++position) {
            const std::size_t slot = slot_of(position);
            remove_range<of_whole_entity>(tables, tables.flip_counts(), 0, tables.layout->components,
                                          slot / word_bits, bit_of(slot));
            // A codec that throws leaves the values before its own stored, and never present.
            for (const part& each : parts_of(position)) {
                try_to_undo(
                    [&] { column{tables, each.component}.touch_and_mark(slot / word_bits, bit_of(slot)); });
            }
            ++slots{tables}.generations()[slot];
            slots{tables}.release_created(one_slot{slot});
        }
    }

    // When one throws, the later entities lose their hooked components, as the rest of one `create` does.
    void fire_hooks() const {
        const scene_tables tables = scene_.tables();
        std::size_t position = 0;
        RECS_TRY {
            for (; position != batch_.size(); ++position) {
                new_entity{scene_}.fire_hooks(slot_of(position), items_of<false>(position));
            }
        }
        RECS_CATCH_ALL {
            while (++position != batch_.size()) {
                const std::size_t slot = slot_of(position);
                for (const part& each : parts_of(position)) {
                    if (hook_caller<Schema>::is_hooked(each.component)) {
                        reset_word(tables, tables.flip_counts(), each.component, slot / word_bits,
                                   bit_of(slot));
                    }
                }
            }
            RECS_RETHROW;
        }
    }

    scene_core<Schema> scene_;
    const entity_batch& batch_;
    entity* made_;
    bool root_is_as_captured_;
    buffer<std::byte> aside_;
    buffer<part> parts_;
    buffer<index> ends_;  // Of each entity's parts.
    handle_map map_{this};
};

}  // namespace recs::detail
