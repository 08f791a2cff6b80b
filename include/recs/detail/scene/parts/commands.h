// The commands that are queued and not yet applied, and how far each queue has counted its provisional
// handles.
#pragma once

#include <cstddef>
#include <iterator>
#include <type_traits>

#include "recs/detail/scene/command_queue.h"
#include "recs/detail/scene/parts/part.h"
#include "recs/detail/schema/schema_layout.h"

namespace recs::detail {

template <class Schema>
struct commands_part {
    command_queue deferred;  // From scene::defer().
    command_queue from_hooks;
    // By a system's position. Where no system takes commands there is one, since no array can be empty.
    command_queue queues[schema<Schema>::queues_commands ? schema<Schema>::system_count : 1];

    static constexpr std::size_t queue_count = 2 + std::extent_v<decltype(queues)>;

    commands_part() {
        for (std::size_t place = 0; place != queue_count; ++place) {
            queue_at(place).provisionals = provisional_range::of_queue(place);
        }
    }

    ~commands_part() { drop_commands(); }

    // Takes the code that disposes of its values from the caller's library, since the one that queued them
    // may be gone.
    static void rebind(command_queue& queue) {
        queue.rebind([](component_id c) {
            return c == queued_prefab::in_box ? queued_prefab::dispose
                                              : disposer_of(c, typename schema<Schema>::components{});
        });
    }

    // Saves hold these places.
    [[nodiscard]] command_queue& queue_at(std::size_t place) {
        return place == 0 ? deferred : place == 1 ? from_hooks : queues[place - 2];
    }

    // The position of the system that a queue belongs to, if any.
    [[nodiscard]] index system_of(const command_queue& queue) const {
        return &queue == &deferred || &queue == &from_hooks ? no_system : static_cast<index>(&queue - queues);
    }

    void drop_commands() {
        for (std::size_t place = 0; place != queue_count; ++place) {
            rebind(queue_at(place));
            queue_at(place).clear();
        }
    }

    [[nodiscard]] bool has_commands() const {
        return any_queue([](const command_queue& queue) { return !queue.empty(); });
    }

    [[nodiscard]] bool has_provisionals() const {
        return any_queue([](const command_queue& queue) { return !queue.provisionals.empty(); });
    }

    // Tells whether the create that gave a provisional handle is still queued, until any queue changes.
    // Handles from one queue come in rows, so it tries the last one's queue first.
    class pending_test {
    public:
        explicit pending_test(const commands_part& part) : part_{&part} {}

        bool operator()(entity e) const {
            return last_.contains(e) || part_->any_queue([&](const command_queue& queue) {
                return (last_ = queue.provisionals).contains(e);
            });
        }

    private:
        const commands_part* part_;
        mutable provisional_range last_;
    };

    void clear(scene_tables) { drop_commands(); }
    // They keep their room, so that a steady tick allocates nothing.
    static void shrink(scene_tables) {}

    class image;
    using hasher = not_hashed;
    struct saver;
    class loader;

private:
    template <class... Cs>
    RECS_PER_LIBRARY static boxed_value::disposer disposer_of([[maybe_unused]] component_id c, list<Cs...>) {
        if constexpr (schema_layout<Schema>::parts.layout.has_managed) {
            static constexpr boxed_value::disposer all[] = {boxed_value::disposer_if_managed<Cs>()...};
            return all[c];
        } else {
            return nullptr;
        }
    }

    template <class Test>
    [[nodiscard]] bool any_queue(Test test) const {
        bool any = test(deferred) || test(from_hooks);
        for (std::size_t i = 0; !any && i != std::size(queues); ++i) {
            any = test(queues[i]);
        }
        return any;
    }
};

}  // namespace recs::detail
