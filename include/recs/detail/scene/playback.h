// Applies queued commands.
#pragma once

#include <cstddef>
#include <cstring>

#include "recs/detail/scene/command_queue.h"
#include "recs/detail/scene/lifecycle.h"
#include "recs/detail/scene/slot_flips.h"

namespace recs::detail {

template <class Schema>
class playback {
public:
    // Empties the queue. What a hook defers meanwhile waits for the next time.
    RECS_NOINLINE static void apply(scene_core<Schema> scene, command_queue& queue) {
        command_queue taken;
        taken.swap(queue);
        for (playback reader{scene, taken.begin()}; reader.next_ != taken.end();) {
            reader.apply_next();
        }
        taken.clear();
        taken.append(queue.data(), queue.size());
        taken.swap(queue);
    }

private:
    struct entry : command {
        const std::byte* value;  // Null unless the command carries one.
    };

    playback(scene_core<Schema> scene, const std::byte* first) : scene_{scene}, next_{first} {}

    entry read() {
        command head;
        std::memcpy(&head, next_, sizeof head);
        next_ += sizeof head;
        if (head.what != operation::set_value) {
            return {head, nullptr};
        }
        const std::byte* const value = next_;
        next_ += scene_.tables().row(head.component).size;
        return {head, value};
    }

    void apply_next() {
        const entry next = read();
        const entity target = entity::from_bits(next.target);
        if (next.what == operation::create) {
            create(next.component);
        } else if (next.what == operation::destroy) {
            lifecycle{scene_}.destroy(target);
        } else if (next.by_index != 0) {
            const auto i = static_cast<index>(next.target);
            check_index(next.what == operation::reset ? "queued reset" : "queued set",
                        scene_.tables().row(next.component).name, i, scene_core<Schema>::capacity);
            flip(next, i);
        } else if (slots{scene_.tables()}.alive(target)) {
            flip(next, target.index());
        }
    }

    void flip(const entry& next, std::size_t slot) const {
        if (next.what == operation::reset) {
            slot_flips{scene_}.reset(next.component, slot);
            return;
        }
        if (next.value != nullptr) {
            column{scene_.tables(), next.component}.write(slot, next.value);
        }
        slot_flips{scene_}.set(next.component, slot);
    }

    // The same steps as lifecycle::create, with the components known only now.
    void create(std::size_t count) {
        const scene_tables tables = scene_.tables();
        playback values = *this;
        buffer<component_id>& listed = scene_.state().listed_components;
        listed.clear();
        for (std::size_t i = 0; i < count; ++i) {
            *listed.extend(1) = read().component;
        }
        const std::size_t slot = slots{tables}.acquire(kind_key(tables.layout->rows, listed.data(), count));
        if (slot == nowhere) {
            ++scene_.state().dropped_creates;
            return;
        }
        for (const component_id c : listed) {
            refresh_ancestors(tables, c, slot);
        }
        for (const component_id c : listed) {
            const std::byte* const value = values.read().value;
            const column data{tables, c};
            data.write(slot, value != nullptr ? value : data.default_value());
        }
        for (const component_id c : listed) {
            slot_flips{scene_}.set(c, slot);
        }
    }

    scene_core<Schema> scene_;
    const std::byte* next_;
};

}  // namespace recs::detail
