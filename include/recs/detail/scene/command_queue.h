// Commands that wait to be applied, as bytes: each is a `command`, and then its payload if it has one.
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

// A `create` is followed by as many `set` or `set_value` commands as its `component` says.
enum class operation : std::uint16_t { create, destroy, set, set_value, reset };

struct command {
    std::uint64_t target;  // A handle's bits, or an index.
    component_id component;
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
    std::byte* payload;  // Null unless it is a `set_value`.
};

class command_queue {
public:
    // Goes through a queue that does not change meanwhile. A copy reads the same commands again.
    class reader {
    public:
        reader(command_queue& queue, const component_row* rows)
            : next_{queue.bytes_.begin()}, end_{queue.bytes_.end()}, rows_{rows} {}

        [[nodiscard]] bool done() const { return next_ == end_; }

        queued_command read() {
            command head;
            std::memcpy(&head, next_, sizeof head);
            next_ += sizeof head;
            if (head.what != operation::set_value) {
                return {head, nullptr};
            }
            std::byte* const payload = next_;
            next_ += rows_[head.component].policy.size();
            return {head, payload};
        }

    private:
        std::byte* next_;
        std::byte* end_;
        const component_row* rows_;
    };

    command_queue() = default;
    command_queue(const command_queue&) = delete;
    ~command_queue() = default;

    // Reuses this queue's room.
    command_queue& operator=(const command_queue& other) {
        if (this != &other) {
            bytes_.clear();
            bytes_.append(other.bytes_.data(), other.bytes_.size());
        }
        return *this;
    }

    [[nodiscard]] bool empty() const { return bytes_.empty(); }

    void push(command head) { push_with_room(head, 0); }

    template <class C>
    void push(command head, const C& value) {
        constexpr storage_policy policy = storage_policy::of<C>();
        policy.copy(push_with_room(head, policy.size()), &value);
    }

    // Moves all the commands of `later` to the end of this queue.
    void take_from(command_queue& later) {
        bytes_.append(later.bytes_.data(), later.bytes_.size());
        later.bytes_.clear();
    }

    void swap(command_queue& other) noexcept { bytes_.swap(other.bytes_); }

    // Drops the commands with their payloads, and keeps the room.
    void clear() { bytes_.clear(); }

private:
    // Stays out of line: it is the rare branch of most systems, and should not bloat their loops.
    RECS_NOINLINE std::byte* push_with_room(command head, std::size_t payload_size) {
        std::byte* const room = bytes_.extend(sizeof head + payload_size);
        std::memcpy(room, &head, sizeof head);
        return room + sizeof head;
    }

    buffer<std::byte> bytes_;
};

}  // namespace recs::detail
