// Applies queued commands.
#pragma once

#include <cstddef>

#include "recs/detail/scene/command_queue.h"
#include "recs/detail/scene/handle_rewrites.h"
#include "recs/detail/scene/lifecycle.h"
#include "recs/detail/scene/slot_flips.h"

namespace recs::detail {

template <class Schema>
class playback {
public:
    // What a hook adds to the queue meanwhile stays in it. So do the commands after one that throws.
    RECS_NOINLINE static void apply(scene_core<Schema> scene, command_queue& queue) {
        commands_part<Schema>::rebind(queue);
        command_queue taken;
        taken.swap(queue);
        queue.swap(scene.state().spare_queue);
        const std::uint64_t taken_until = queue.provisionals.next;
        playback player{scene, taken, scene.state().system_of(queue)};
        RECS_TRY {
            while (!player.reader_.done()) {
                player.apply_next();
            }
        }
        RECS_CATCH_ALL {
            taken.drop_before(player.reader_);
            taken.swap(queue);
            queue.take_from(taken);
            player.rewrite_elsewhere(queue);
            RECS_RETHROW;
        }
        queue.provisionals.first = taken_until;
        player.rewrite_elsewhere(queue);
        // Both keep their room for the next tick.
        taken.clear();
        if (queue.empty()) {
            queue.swap(taken);
        }
        scene.state().spare_queue.swap(taken);
    }

    // What the hooks have queued, then what that makes them queue, and so on.
    RECS_NOINLINE static void apply_from_hooks(scene_core<Schema> scene) {
        command_queue& queue = scene.state().from_hooks;
        for (unsigned round = 0; !queue.empty(); ++round) {
            if (round == most_hook_rounds) {
                handle_rewrites<Schema>::abandon(scene, queue.provisionals);
                queue.clear();
                fail("recs: hooks have queued commands for each other for more than %u rounds; "
                     "make one of them stop when there is nothing left to change",
                     most_hook_rounds);
            }
            apply(scene, queue);
        }
    }

    playback(const playback&) = delete;
    playback& operator=(const playback&) = delete;

private:
    friend handle_map;

    static constexpr unsigned most_hook_rounds = 1024;

    // An item for lifecycle::create_from().
    struct queued_item {
        component_id component;
        std::byte* payload;  // Or null.

        [[nodiscard]] const void* source() const { return payload; }

        void store(scene_core<Schema> scene, std::size_t slot) const {
            const column values{scene.tables(), component};
            payload != nullptr ? values.move_in(slot, payload) : values.put_default(slot);
        }
    };

    playback(scene_core<Schema> scene, command_queue& queue, index writer)
        : scene_{scene}, reader_{queue}, writer_{writer} {
        created_.swap(scene.state().spare_created);
    }

    ~playback() {
        created_.clear();
        created_.swap(scene_.state().spare_created);
    }

    [[nodiscard]] handle_rewrites<Schema> rewrites() const { return {scene_, map_, writer_}; }

    // In the commands that are still queued, and in the scene.
    RECS_NOINLINE void rewrite_elsewhere(command_queue& queue) const {
        if (created_.empty()) {
            return;
        }
        for (command_queue::reader rest{queue}; !rest.done();) {
            queued_command next = rest.read(scene_.tables());
            rewrites().in_command(next);
        }
        rewrites().of_queue(queue);
    }

    // The handle that a provisional one has become, or itself. Their numbers rise through a queue.
    [[nodiscard]] entity operator()(entity provisional) const {
        const auto distance = [&](entity e) {
            return numbers_between(created_[0].provisional.bits(), e.bits());
        };
        std::size_t low = 0;
        for (std::size_t high = created_.size(); low != high;) {
            const std::size_t middle = low + (high - low) / 2;
            const bool beyond = distance(created_[middle].provisional) < distance(provisional);
            low = beyond ? middle + 1 : low;
            high = beyond ? high : middle;
        }
        return low != created_.size() && created_[low].provisional == provisional ? created_[low].real
                                                                                  : provisional;
    }

    void apply_next() {
        created_.reserve_more(1);  // First, so that running out of memory leaves the command queued.
        queued_command next = reader_.read(scene_.tables());
        if (!created_.empty()) {
            rewrites().in_command(next);
        }
        const slots all{scene_.tables()};
        const entity target = entity::from_bits(next.target);
        if (next.what == operation::spawn) {
            spawn(next);
        } else if (next.is_create()) {
            create(next);
        } else if (next.what == operation::rewrite) {
            return;
        } else if (next.what == operation::destroy) {
            lifecycle{scene_}.destroy(target);
        } else if (next.by_index != 0) {
            const auto i = static_cast<index>(next.target);
            check_index(next.what == operation::reset ? "queued reset" : "queued set",
                        scene_.tables().row(next.component).name, i, scene_core<Schema>::capacity);
            flip(next, all.slot_of(i));
        } else if (all.alive(target)) {
            flip(next, all.slot_of(target));
        }
    }

    void flip(queued_command next, std::size_t slot) const {
        if (next.what == operation::reset) {
            slot_flips{scene_}.reset(next.component, slot);
        } else {
            const bool has_value = next.what == operation::set_value;
            std::byte* const value =
                has_value ? next.payloads.take(scene_.tables(), next.component) : nullptr;
            if (can_set(scene_.tables(), next.component, slot, value)) {
                slot_flips{scene_}.set(next.component, slot, value);
            }
        }
    }

    void create(const queued_command& next) {
        // Null until it is made, which it stays if that throws.
        created_handle& made = *created_.extend(1) = {entity::from_bits(next.target), null};
        const std::size_t count = next.component;
        const auto listed_id = [&](std::size_t i) { return next.listed_id(i); };
        const auto for_each_item = [&](auto f) {
            payload_cursor payloads = next.payloads;
            const bool has_values = next.what == operation::create_with_values;
            for (std::size_t i = 0; i < count; ++i) {
                f(queued_item{listed_id(i),
                              has_values ? payloads.take(scene_.tables(), listed_id(i)) : nullptr});
            }
        };
        typename new_entity<Schema>::id_set listed;
        for_each_item([&](queued_item item) { listed.insert(item.component); });
        const std::uint64_t kind = kind_key(schema_layout<Schema>::layout, listed_id, count);
        made.real = lifecycle{scene_}.create_from(kind, listed, for_each_item);
        if (made.real == null && lifecycle{scene_}.accepts_links(for_each_item)) {
            ++scene_.state().dropped_creates;
        }
    }

    RECS_NOINLINE void spawn(const queued_command& next) {
        created_handle& made = *created_.extend(1) = {entity::from_bits(next.target), null};
        buffer<root_value> values;
        next.for_each_payload(scene_.tables(),
                              [&](component_id c, std::byte* payload) { *values.extend(1) = {c, payload}; });
        if (const queued_prefab* const original = next.spawned()) {
            const spawn_result result = original->spawn(scene_.tables(), {values.data(), values.size()});
            made.real = result.root;
            scene_.state().dropped_creates += result.lacked_room ? 1U : 0U;
        }
    }

    scene_core<Schema> scene_;
    command_queue::reader reader_;
    index writer_;
    buffer<created_handle> created_;
    handle_map map_{this};
};

}  // namespace recs::detail
