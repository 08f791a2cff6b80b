// Commands as bytes: each is a `command`, followed by the component's value where it carries one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "recs/detail/base/buffer.h"
#include "recs/detail/storage/layout.h"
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

using command_queue = buffer<std::byte>;

RECS_INLINE command command_for(operation what, component_id c, entity e) {
    return {e.bits(), c, what, 0};
}
RECS_INLINE command command_for(operation what, component_id c, index i) {
    return {i, c, what, 1};
}

// Stays out of line: it is the rare branch of most systems, and should not bloat their loops.
RECS_NOINLINE inline void enqueue(command_queue& queue, command head, const void* value = nullptr,
                                  std::size_t size = 0) {
    std::byte* const bytes = queue.extend(sizeof head + size);
    std::memcpy(bytes, &head, sizeof head);
    if (size != 0) {
        std::memcpy(bytes + sizeof head, value, size);
    }
}

template <class C>
inline constexpr std::size_t data_size = std::is_empty_v<C> ? 0 : sizeof(C);

// The calls that `commands` and `deferred` share. Ids::of<C>() gives a component's id.
template <class Ids>
class command_writer {
public:
    command_writer(command_queue& queue, Ids ids) : queue_{&queue}, ids_{ids} {}

    template <class... Cs>
    void create() {
        enqueue(*queue_, command_for(operation::create, sizeof...(Cs), null));
        (set<Cs>(null), ...);
    }

    template <class C, class... Cs>
    void create(const C& first, const Cs&... rest) {
        enqueue(*queue_, command_for(operation::create, 1 + sizeof...(Cs), null));
        set<C>(null, first);
        (set<Cs>(null, rest), ...);
    }

    void destroy(entity e) { enqueue(*queue_, command_for(operation::destroy, 0, e)); }

    template <class C>
    void set(entity e) {
        enqueue(*queue_, make<C>(operation::set, e));
    }

    template <class C>
    void set(index i) {
        enqueue(*queue_, make<C>(operation::set, i));
    }

    template <class C>
    void set(entity e, const C& value) {
        enqueue(*queue_, make<C>(operation::set_value, e), &value, data_size<C>);
    }

    template <class C>
    void set(index i, const C& value) {
        enqueue(*queue_, make<C>(operation::set_value, i), &value, data_size<C>);
    }

    template <class C>
    void reset(entity e) {
        enqueue(*queue_, make<C>(operation::reset, e));
    }

    template <class C>
    void reset(index i) {
        enqueue(*queue_, make<C>(operation::reset, i));
    }

private:
    template <class C, class Target>
    [[nodiscard]] command make(operation what, Target target) const {
        return command_for(what, ids_.template of<C>(), target);
    }

    command_queue* queue_;
    Ids ids_;
};

}  // namespace recs::detail
