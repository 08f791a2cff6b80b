// Turns calls into queued commands.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "recs/detail/scene/command_queue.h"
#include "recs/entity.h"

namespace recs::detail {

// The calls that `commands` and `deferred` share. Ids::of<C>() gives a component's id.
template <class Ids>
class command_writer {
public:
    // `chunk` is that of the slot which the system is visiting.
    command_writer(command_queue& queue, Ids ids, std::size_t chunk = 0)
        : queue_{&queue}, ids_{ids}, chunk_{chunk} {}

    template <class... Cs>
    entity create() {
        const component_id listed[] = {ids_.template of<Cs>()..., 0};
        return queue_->push_create(chunk_, listed, sizeof...(Cs));
    }

    template <class C, class... Cs>
    entity create(const C& first, const Cs&... rest) {
        const component_id listed[] = {ids_.template of<C>(), ids_.template of<Cs>()...};
        return queue_->push_create(chunk_, listed, 1 + sizeof...(Cs), first, rest...);
    }

    template <class C, class... Cs>
        requires any_managed_rvalue<C, Cs...>
    entity create(C&& first, Cs&&... rest) {
        const component_id listed[] = {ids_.template of<std::remove_cvref_t<C>>(),
                                       ids_.template of<std::remove_cvref_t<Cs>>()...};
        return queue_->push_create(chunk_, listed, 1 + sizeof...(Cs), std::forward<C>(first),
                                   std::forward<Cs>(rest)...);
    }

    // The queue keeps the prefab as it is now.
    template <class Schema, class... Values>
    entity spawn(const prefab<Schema>& original, Values&&... values) {
        const component_id listed[] = {ids_.template of<std::remove_cvref_t<Values>>()..., 0};
        return queue_->push_spawn([&] { return prefab_access<Schema>::for_queue(original); }, chunk_, listed,
                                  std::forward<Values>(values)...);
    }

    void destroy(entity e) { queue_->push(command_for(operation::destroy, 0, e)); }

    template <class C>
    void set(entity e) {
        queue_->push(make<C>(operation::set, e));
    }

    template <class C>
    void set(index i) {
        queue_->push(make<C>(operation::set, i));
    }

    template <class C>
    void set(entity e, const C& value) {
        queue_->push(make<C>(operation::set_value, e), value);
    }

    template <class C>
    void set(index i, const C& value) {
        queue_->push(make<C>(operation::set_value, i), value);
    }

    template <managed_rvalue C>
    void set(entity e, C&& value) {
        queue_->push(make<C>(operation::set_value, e), std::forward<C>(value));
    }

    template <managed_rvalue C>
    void set(index i, C&& value) {
        queue_->push(make<C>(operation::set_value, i), std::forward<C>(value));
    }

    template <class C>
    void reset(entity e) {
        queue_->push(make<C>(operation::reset, e));
    }

    template <class C>
    void reset(index i) {
        queue_->push(make<C>(operation::reset, i));
    }

private:
    template <class C, class Target>
    [[nodiscard]] command make(operation what, Target target) const {
        return command_for(what, ids_.template of<C>(), target);
    }

    command_queue* queue_;
    Ids ids_;
    std::size_t chunk_;
};

}  // namespace recs::detail
