// Finds the provisional handles that a queue gave out, once it is known what they become.
//
// The generator lists where each system can have put one. In a component of the entity that it visits, a
// `rewrite` command says which entity. Resources, events, and columns that it writes through a view are
// searched.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/scene/reached_holders.h"
#include "recs/events.h"

namespace recs::detail {

template <class Schema>
class handle_rewrites {
public:
    // `writer` is the position of the system whose writes these complete, and which they must not wake.
    handle_rewrites(scene_core<Schema> scene, const handle_map& map, index writer = no_system)
        : scene_{scene}, map_{map}, writer_{writer} {}

    // After a function with this queue has had the C of those slots to write.
    template <class C>
    static RECS_INLINE void note_holders(scene_core<Schema> scene, command_queue& queue, std::size_t w,
                                         word bits) {
        if constexpr (place_in<C>(holders{}) != holders::size) {
            if (!queue.provisionals.empty()) [[unlikely]] {
                note_each_holder<C>(scene, queue, w, bits);
            }
        }
    }

    // The handles of all queued creates become null, for commands that are about to be dropped.
    static void abandon([[maybe_unused]] scene_core<Schema> scene) {
        if constexpr (keeps_handles<Schema>) {
            if (scene.state().has_provisionals()) {
                make_null(scene, typename commands_part<Schema>::pending_test{scene.state()});
            }
        }
    }

    // The same for one queue.
    static void abandon(scene_core<Schema> scene, provisional_range dropped) {
        if (!dropped.empty()) {
            make_null(scene, [&](entity e) { return dropped.contains(e); });
        }
    }

    // Each provisional handle in the scene for which is_dropped(handle).
    template <class IsDropped>
    static void make_null(scene_core<Schema> scene, IsDropped is_dropped) {
        const auto to_null = [&](entity e) { return is_dropped(e) ? null : e; };
        const handle_map map{&to_null};
        const handle_rewrites rewrites{scene, map};
        rewrites.in_all(holders{});
        rewrites.in_other_events();
    }

    // Wherever the queue's owner can have put them, apart from what its commands cover.
    void of_queue([[maybe_unused]] const command_queue& queue) const {
        if constexpr (keeps_handles<Schema>) {
            if (&queue == &scene_.state().deferred) {
                for_each_type(holders{}, [&](auto type) { this->where_reached(type); });
                in_other_events();
            } else if (&queue == &scene_.state().from_hooks) {
                in_all(typename extras::hook_holders{});
            }
            for_each_type(typename extras::spawners{}, [&]<class System>(std::type_identity<System>) {
                if (&queue == scene_.state().queues + System::position) {
                    in_all(typename System::shared_holders{});
                }
            });
        }
    }

    // In its target and its values, or in the component that a `rewrite` names.
    void in_command(queued_command& next) const {
        if (entity target = entity::from_bits(next.target); !next.is_create() && map_.rewrite(target)) {
            next.replace_target(target);
        }
        if constexpr (holders::size != 0) {
            if (next.what == operation::rewrite) {
                const std::size_t slot = order{scene_.tables()}.slot_of(static_cast<index>(next.target));
                with_component<Schema>(holders{}, next.component, [&]<class C>(std::type_identity<C>) {
                    in_word<C>(slot / word_bits, bit_of(slot));
                });
            }
            next.for_each_payload(scene_.tables(), [&](component_id c, std::byte* payload) {
                with_component<Schema>(holders{}, c,
                                       [&]<class C>(std::type_identity<C>) { in_payload<C>(payload); });
            });
        }
    }

private:
    using extras = schema_extras<Schema>;
    using holders = typename extras::handle_holders;

    template <class C>
    RECS_NOINLINE static void note_each_holder(scene_core<Schema> scene, command_queue& queue, std::size_t w,
                                               word bits) {
        constexpr component_id c = id_of<Schema, C>();
        for_each_bit(bits & presence(scene.tables(), c).words[w], w, [&](std::size_t slot) {
            if (handle_fields<C>::has_provisional(scene.template value<C>(slot))) {
                queue.push(command_for(operation::rewrite, c, order{scene.tables()}.index_of(slot)));
            }
        });
    }

    // Those that hold no handle but their target.
    void in_other_events() const {
        for_each_type(typename extras::event_types{},
                      [&]<class E>([[maybe_unused]] std::type_identity<E> type) {
                          if constexpr (place_in<E>(holders{}) == holders::size) {
                              in_all_of(type);
                          }
                      });
    }

    template <class T>
    void where_reached(std::type_identity<T> type) const {
        const reached_holders reached{scene_};
        if (is_event_of<Schema, T> || reached.template has_whole<T>()) {
            in_all_of(type);
        } else if constexpr (is_component_of<Schema, T>) {
            reached.template for_each_slot<T>(
                [&](std::size_t slot) { in_word<T>(slot / word_bits, bit_of(slot)); });
        }
    }

    template <class Types>
    void in_all(Types types) const {
        for_each_type(types, [&](auto type) { this->in_all_of(type); });
    }

    template <class T>
    void in_all_of(std::type_identity<T>) const {
        if constexpr (is_component_of<Schema, T>) {
            for_each_nonzero_word(scene_.tables(), presence(scene_.tables(), id_of<Schema, T>()),
                                  [&](std::size_t w) { in_word<T>(w, all_bits); });
        } else if constexpr (is_event_of<Schema, T>) {
            const event_log& log = scene_.state().template log_of<T>();
            in_events(
                log.kept.as<sent<T>>().subspan(log.settled > log.first ? log.place_of(log.settled) : 0));
            in_events(log.outbox.as<sent<T>>());
        } else {
            handle_fields<T>::rewrite(scene_.template resource<T>(), map_);
        }
    }

    template <class C>
    void in_word(std::size_t w, word bits) const {
        for_each_bit(bits & presence(scene_.tables(), id_of<Schema, C>()).words[w], w, [&](std::size_t slot) {
            if (handle_fields<C>::rewrite(scene_.template value<C>(slot), map_)) {
                note_for_watches(scene_.tables(), id_of<Schema, C>(), watch::changed, w, bit_of(slot),
                                 writer_);
            }
        });
    }

    template <class E>
    void in_events(std::span<sent<E>> all) const {
        for (sent<E>& each : all) {
            map_.rewrite(each.target);
            if constexpr (place_in<E>(holders{}) != holders::size) {
                handle_fields<E>::rewrite(each.value, map_);
            }
        }
    }

    template <class C>
    void in_payload(std::byte* payload) const {
        if constexpr (managed<C>) {
            if (payload != nullptr) {
                handle_fields<C>::rewrite(storage_policy::at<C>(payload, 0), map_);
            }
        } else {
            // Flat data lies unaligned in a queue.
            const column values{scene_.tables(), id_of<Schema, C>()};
            values.policy().copy(values.placeholder(), payload);
            if (handle_fields<C>::rewrite(storage_policy::at<C>(values.placeholder(), 0), map_)) {
                values.policy().copy(payload, values.placeholder());
            }
        }
    }

    scene_core<Schema> scene_;
    const handle_map& map_;
    index writer_;
};

}  // namespace recs::detail
