// Changes that are queued now and applied later.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include "recs/detail/base/list.h"
#include "recs/detail/scene/command_writer.h"
#include "recs/detail/schema/lookup.h"

namespace recs {
namespace detail {

template <class... Listed>
struct listed_ids {
    const component_id* ids;

    template <class C>
    [[nodiscard]] component_id of() const {
        constexpr std::size_t position = position_of<C, Listed...>();
        static_assert(position < sizeof...(Listed),
                      "recs: this component is not listed in recs::commands<...>");
        return ids[position];
    }
};

}  // namespace detail

// A parameter that queues create, spawn, destroy, set and reset. A system's are applied at the end of its
// group, and a hook's at the next point where any are. `create` returns a provisional handle: see
// docs/commands.md.
template <class... Components>
class commands : public detail::command_writer<detail::listed_ids<Components...>> {
public:
    using detail::command_writer<detail::listed_ids<Components...>>::command_writer;
};

// What scene::defer() returns: the same calls for every component, applied by flush() or run().
template <class Schema>
class deferred : public detail::command_writer<detail::schema_ids<Schema>> {
public:
    using detail::command_writer<detail::schema_ids<Schema>>::command_writer;
};

}  // namespace recs

#include "recs/detail/base/macros_end.h"
