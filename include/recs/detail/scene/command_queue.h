// Commands that wait to be applied, with the payloads that they own. Each takes its room in one step, so
// running out of memory never leaves half of one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "recs/detail/base/buffer.h"
#include "recs/detail/base/provisional.h"
#include "recs/detail/scene/command.h"
#include "recs/entity.h"

namespace recs::detail {

class command_queue {
public:
    provisional_range provisionals;  // It stays with this queue in a swap().

    // Goes through a queue that does not change meanwhile.
    class reader {
    public:
        explicit reader(command_queue& queue)
            : next_{queue.bytes_.begin(), queue.boxes_.begin()}, end_{queue.bytes_.end()} {}

        [[nodiscard]] bool done() const { return next_.bytes == end_; }

        RECS_INLINE queued_command read(scene_tables tables) {
            command head;
            std::memcpy(&head, next_.bytes, sizeof head);
            std::byte* const listed = next_.bytes += sizeof head;
            if (head.is_create()) {
                next_.bytes += head.component * sizeof(component_id);
                next_.boxes += head.what == operation::spawn ? 1 : 0;
            }
            const queued_command found{head, listed, next_};
            if (head.what == operation::set_value) {
                next_.take(tables, head.component);
            } else if (head.lists_values()) {
                for (std::size_t i = 0; i < head.component; ++i) {
                    next_.take(tables, found.listed_id(i));
                }
            }
            return found;
        }

    private:
        friend command_queue;

        payload_cursor next_;
        std::byte* end_;
    };

    [[nodiscard]] bool empty() const { return bytes_.empty(); }

    void push(command head) { push_with_room(head, 0); }

    template <class Value>
    void push(command head, Value&& value) {
        push_with_values(head, &head.component, 0, std::forward<Value>(value));
    }

    // With a value for each of the listed components, or with none.
    template <class... Values>
    entity push_create(std::size_t chunk, const component_id* listed, component_id count,
                       Values&&... values) {
        const operation what = sizeof...(Values) == 0 ? operation::create : operation::create_with_values;
        return push_new(what, chunk, listed, count, std::forward<Values>(values)...);
    }

    // make() gives a new queued_prefab, or null.
    template <class Make, class... Values>
    entity push_spawn(Make make, std::size_t chunk, const component_id* listed, Values&&... values) {
        entity made;
        all_or_none([&] {
            void*& object = boxes_.add_empty(queued_prefab::in_box, queued_prefab::dispose);
            object = static_cast<queued_prefab*>(make());
            made =
                push_new(operation::spawn, chunk, listed, sizeof...(Values), std::forward<Values>(values)...);
        });
        return made;
    }

    // Moves all the commands of `later` to the end of this queue.
    void take_from(command_queue& later) {
        boxes_.take_from(later.boxes_, [&] { bytes_.append(later.bytes_.data(), later.bytes_.size()); });
        later.bytes_.clear();
    }

    // Reuses this queue's room. copy(box) gives a new object, or null to leave that value out.
    template <class Copy>
    void copy_from(const command_queue& other, Copy copy) {
        clear();
        all_or_none([&] {
            for (const boxed_value& box : other.boxes_) {
                void*& object = boxes_.add_empty(box.component, box.dispose);
                object = box.object != nullptr ? copy(box) : nullptr;
            }
            bytes_ = other.bytes_;
        });
        provisionals = other.provisionals;
    }

    void swap(command_queue& other) noexcept {
        bytes_.swap(other.bytes_);
        boxes_.swap(other.boxes_);
    }

    template <class F>
    void rebind(F disposer_of) {
        boxes_.rebind(disposer_of);
    }

    // Drops the commands with their payloads, and keeps the room.
    void clear() {
        bytes_.clear();
        boxes_.keep_first(0);
        provisionals.first = provisionals.next;
    }

    // Drops those that have been read.
    void drop_before(const reader& place) {
        bytes_.drop_first(static_cast<std::size_t>(place.next_.bytes - bytes_.begin()));
        boxes_.drop_first(static_cast<std::size_t>(place.next_.boxes - boxes_.begin()));
    }

private:
    template <class Value, class C = std::remove_cvref_t<Value>>
    static constexpr std::size_t flat_size = managed<C> || tag_type<C> ? 0 : sizeof(C);

    template <class... Values>
    RECS_INLINE entity push_new(operation what, std::size_t chunk, const component_id* listed,
                                component_id count, Values&&... values) {
        provisional_range after = provisionals;
        const entity made = after.issue(chunk);
        push_with_values(command_for(what, count, made), listed, count * sizeof(component_id),
                         std::forward<Values>(values)...);
        provisionals = after;
        return made;
    }

    // `ids` has one for each value, and the command keeps the first `id_bytes` of them.
    template <class... Values>
    RECS_INLINE void push_with_values(command head, const component_id* ids, std::size_t id_bytes,
                                      Values&&... values) {
        const auto push_bytes = [&]() RECS_INLINE_LAMBDA {
            std::byte* room = push_with_room(head, (id_bytes + ... + flat_size<Values>));
            std::memcpy(room, ids, id_bytes);
            room += id_bytes;
            ((std::memcpy(room, static_cast<const void*>(__builtin_addressof(values)), flat_size<Values>),
              room += flat_size<Values>),
             ...);
        };
        if constexpr ((managed<std::remove_cvref_t<Values>> || ...)) {
            all_or_none([&] {
                const component_id* id = ids;
                (box_if_managed(*id++, std::forward<Values>(values)), ...);
                push_bytes();
            });
        } else {
            push_bytes();
        }
    }

    template <class Value, class C = std::remove_cvref_t<Value>>
    void box_if_managed([[maybe_unused]] component_id c, [[maybe_unused]] Value&& value) {
        if constexpr (managed<C>) {
            void*& object = boxes_.add_empty(c, boxed_value::dispose_as<C>);
            object = boxed_value::make<C>(std::forward<Value>(value));
        }
    }

    // `add` adds boxes, and then their commands in one step.
    template <class F>
    void all_or_none(F add) {
        [[maybe_unused]] const std::size_t before = boxes_.size();
        RECS_TRY {
            add();
        }
        RECS_CATCH_ALL {
            boxes_.keep_first(before);
            RECS_RETHROW;
        }
    }

    // Stays out of line: it is the rare branch of most systems, and should not bloat their loops.
    RECS_NOINLINE std::byte* push_with_room(command head, std::size_t payload_size) {
        std::byte* const room = bytes_.extend(sizeof head + payload_size);
        std::memcpy(room, &head, sizeof head);
        return room + sizeof head;
    }

    buffer<std::byte> bytes_;
    boxed_values boxes_;
};

}  // namespace recs::detail
