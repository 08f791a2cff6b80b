// Commands that wait to be applied, as bytes: each is a `command`, the ids that a create lists, and then
// its payloads. Each takes its room in one step, so running out of memory never leaves half of one.
//
// The queue owns the payloads. Each is copied in when it is queued and moved out when it is applied,
// both by its storage policy. Payloads are flat data, so a whole queue is copied or dropped at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/base/buffer.h"
#include "recs/detail/storage/component_row.h"
#include "recs/entity.h"

namespace recs::detail {

enum class operation : std::uint16_t { create, create_with_values, destroy, set, set_value, reset };

struct command {
    std::uint64_t target;    // A handle's bits, or an index.
    component_id component;  // For a create, how many it lists.
    operation what;
    std::uint16_t by_index;
};

RECS_INLINE command command_for(operation what, component_id c, entity e) {
    return {e.bits(), c, what, 0};
}
RECS_INLINE command command_for(operation what, component_id c, index i) {
    return {i, c, what, 1};
}

struct queued_command : command {
    const std::byte* listed;
    std::byte* payload;  // The first, or null.

    [[nodiscard]] component_id listed_id(std::size_t i) const {
        component_id c = 0;
        std::memcpy(&c, listed + i * sizeof c, sizeof c);
        return c;
    }
};

class command_queue {
public:
    // Goes through a queue that does not change meanwhile.
    class reader {
    public:
        reader(command_queue& queue, const component_row* rows)
            : next_{queue.bytes_.begin()}, end_{queue.bytes_.end()}, rows_{rows} {}

        [[nodiscard]] bool done() const { return next_ == end_; }

        queued_command read() {
            command head;
            std::memcpy(&head, next_, sizeof head);
            next_ += sizeof head;
            queued_command found{head, next_, nullptr};
            if (head.what == operation::set_value) {
                found.payload = next_;
                next_ += rows_[head.component].policy.size();
            } else if (head.what == operation::create) {
                next_ += head.component * sizeof(component_id);
            } else if (head.what == operation::create_with_values) {
                found.payload = next_ += head.component * sizeof(component_id);
                for (std::size_t i = 0; i < head.component; ++i) {
                    next_ += rows_[found.listed_id(i)].policy.size();
                }
            }
            return found;
        }

    private:
        friend command_queue;

        std::byte* next_;
        std::byte* end_;
        const component_row* rows_;
    };

    [[nodiscard]] bool empty() const { return bytes_.empty(); }

    void push(command head) { push_with_room(head, 0); }

    template <class C>
    void push(command head, const C& value) {
        policy_of<C>.copy(push_with_room(head, policy_of<C>.size()), &value);
    }

    // With a value for each of the listed components, or with none.
    template <class... Cs>
    void push_create(const component_id* listed, component_id count, const Cs&... values) {
        const operation what = sizeof...(Cs) == 0 ? operation::create : operation::create_with_values;
        const std::size_t id_bytes = count * sizeof(component_id);
        std::byte* room =
            push_with_room(command_for(what, count, null), (id_bytes + ... + policy_of<Cs>.size()));
        std::memcpy(room, listed, id_bytes);
        room += id_bytes;
        ((policy_of<Cs>.copy(room, &values), room += policy_of<Cs>.size()), ...);
    }

    // Moves all the commands of `later` to the end of this queue.
    void take_from(command_queue& later) {
        bytes_.append(later.bytes_.data(), later.bytes_.size());
        later.bytes_.clear();
    }

    void swap(command_queue& other) noexcept { bytes_.swap(other.bytes_); }

    // Drops the commands with their payloads, and keeps the room.
    void clear() { bytes_.clear(); }

    // Drops those that have been read.
    void drop_before(const reader& place) {
        bytes_.drop_first(static_cast<std::size_t>(place.next_ - bytes_.begin()));
    }

private:
    template <class C>
    static constexpr storage_policy policy_of = storage_policy::of<C>();

    // Stays out of line: it is the rare branch of most systems, and should not bloat their loops.
    RECS_NOINLINE std::byte* push_with_room(command head, std::size_t payload_size) {
        std::byte* const room = bytes_.extend(sizeof head + payload_size);
        std::memcpy(room, &head, sizeof head);
        return room + sizeof head;
    }

    buffer<std::byte> bytes_;
};

}  // namespace recs::detail
