// The one header that a game's own headers need.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "recs/attributes.h"
#include "recs/check.h"
#include "recs/codec.h"
#include "recs/commands.h"
#include "recs/detail/scene/access.h"
#include "recs/detail/scene/bulk_lifecycle.h"
#include "recs/detail/scene/lifecycle.h"
#include "recs/detail/scene/whole_scene.h"
#include "recs/detail/schema/link_mark.h"
#include "recs/detail/tick/parallel.h"
#include "recs/detail/tick/tick.h"
#include "recs/entity.h"
#include "recs/entity_range.h"
#include "recs/events.h"
#include "recs/executor.h"
#include "recs/filters.h"
#include "recs/links.h"
#include "recs/reduce.h"
#include "recs/ref.h"
#include "recs/view.h"

namespace recs {
namespace detail {

template <class Schema>
scene_core<Schema> core_of(const scene<Schema>& owner);

template <class Schema, class Group>
group_span groups_between(Group first, Group last) {
    static_assert(std::is_same_v<Group, typename schema<Schema>::group_type>,
                  "recs: run(first, last) takes two values of the schema's group_enum");
    return {static_cast<std::int64_t>(first), static_cast<std::int64_t>(last)};
}

}  // namespace detail

// All the entities, components and resources of one schema. The class can be named without the
// generated header; its calls cannot. docs/api.md describes each of them.
template <class Schema>
class scene {
public:
    scene() : base_{detail::scene_core<Schema>::make().base} {}
    scene(const scene&) = delete;
    scene& operator=(const scene&) = delete;

    // The source may then only be destroyed or assigned to.
    scene(scene&& other) noexcept : base_{std::exchange(other.base_, nullptr)} {}

    scene& operator=(scene&& other) noexcept {
        if (this != &other) {
            dispose();
            base_ = std::exchange(other.base_, nullptr);
        }
        return *this;
    }

    ~scene() { dispose(); }

    // The whole scene

    void init() {
        core().check_idle("init");
        detail::clear_scene(core());
    }

    void shrink_to_fit() {
        core().check_idle("shrink_to_fit");
        core().state().shrink(core());
    }

    void pack() {
        if constexpr (detail::packed_schema<Schema>) {
            core().check_idle("pack");
            core().state().packing.pack(core());
        }
    }

    [[nodiscard]] static constexpr index capacity() { return detail::schema<Schema>::capacity; }

    // Ticks

    void run() {
        detail::tick{core()}.run(detail::serial_driver{}, {.ends_tick = true});
        end_tick();
    }

    template <executor Executor>
    void run(Executor&& threads) {
        detail::tick{core()}.run(detail::parallel_driver<std::remove_reference_t<Executor>>{threads},
                                 {.ends_tick = true});
        end_tick();
    }

    template <class Group>
    void run(Group first, Group last) {
        detail::tick{core()}.run(detail::serial_driver{}, detail::groups_between<Schema>(first, last));
    }

    template <class Group, executor Executor>
    void run(Group first, Group last, Executor&& threads) {
        detail::tick{core()}.run(detail::parallel_driver<std::remove_reference_t<Executor>>{threads},
                                 detail::groups_between<Schema>(first, last));
    }

    // Runs one system, and applies its commands.
    template <auto System>
    void run() {
        detail::tick{core()}.template run_one<System>(detail::serial_driver{});
    }

    template <auto System, executor Executor>
    void run(Executor&& threads) {
        detail::tick{core()}.template run_one<System>(
            detail::parallel_driver<std::remove_reference_t<Executor>>{threads});
    }

    void end_tick() { detail::tick{core()}.end(); }

    // Reading. A link is always const.

    template <class T>
    [[nodiscard]] RECS_INLINE detail::reached_t<Schema, T>& get(index i = 0) {
        return access().template get<detail::reached_t<Schema, T>>(i);
    }

    template <class T>
    [[nodiscard]] RECS_INLINE const T& get(index i = 0) const {
        return access().template get<const T>(i);
    }

    template <class T>
    [[nodiscard]] RECS_INLINE detail::reached_t<Schema, T>& get(entity e) {
        return access().template get<detail::reached_t<Schema, T>>(e);
    }

    template <class T>
    [[nodiscard]] RECS_INLINE const T& get(entity e) const {
        return access().template get<const T>(e);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE detail::reached_t<Schema, C>* try_get(index i) {
        return access().template try_get<detail::reached_t<Schema, C>>(i);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE const C* try_get(index i) const {
        return access().template try_get<const C>(i);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE detail::reached_t<Schema, C>* try_get(entity e) {
        return access().template try_get<detail::reached_t<Schema, C>>(e);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE const C* try_get(entity e) const {
        return access().template try_get<const C>(e);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE bool has(index i) const {
        return access().template has<C>("has", i);
    }

    template <class C>
    [[nodiscard]] RECS_INLINE bool has(entity e) const {
        return access().template has<C>("has", e);
    }

    template <class C>
    [[nodiscard]] index count() const {
        return detail::present_count(core().tables(), detail::id_of<Schema, C>());
    }

    template <class... Terms>
    [[nodiscard]] RECS_INLINE recs::view<Terms...> view() {
        detail::reached_holders{core()}.note_whole(detail::yielded_terms<Terms...>{});
        return core().template view<Terms...>();
    }

    template <class... Terms>
    [[nodiscard]] RECS_INLINE recs::view<Terms...> view() const {
        static_assert(detail::is_read_only(detail::yielded_terms<Terms...>{}),
                      "recs: a view of a const scene takes only const components");
        return core().template view<Terms...>();
    }

    template <class Link>
    [[nodiscard]] RECS_INLINE linked_range linked(entity e) const {
        static_assert(detail::is_link_of<Schema, Link>, "recs: linked<L>() takes a [[recs::link]]");
        return {detail::link_table::of(core().tables(), detail::id_of<Schema, Link>()), e};
    }

    // Changing presence. A handle's form returns whether it was alive, and a span's how many were. A link
    // that is refused counts as a handle that is not.

    template <class... Cs>
    RECS_INLINE void set(index i) {
        access().template set<Cs...>(i);
    }

    template <class... Cs>
    RECS_INLINE bool set(entity e) {
        return access().template set<Cs...>(e);
    }

    template <class C>
    RECS_INLINE detail::set_result_t<Schema, C> set(index i, const C& value) {
        return static_cast<detail::set_result_t<Schema, C>>(access().set_value(i, value));
    }

    template <class C>
    RECS_INLINE bool set(entity e, const C& value) {
        return access().set_value(e, value);
    }

    template <detail::managed_rvalue C>
    RECS_INLINE detail::set_result_t<Schema, C> set(index i, C&& value) {
        return static_cast<detail::set_result_t<Schema, C>>(access().set_value(i, std::forward<C>(value)));
    }

    template <detail::managed_rvalue C>
    RECS_INLINE bool set(entity e, C&& value) {
        return access().set_value(e, std::forward<C>(value));
    }

    template <class... Cs>
    RECS_INLINE void reset(index i) {
        access().template reset<Cs...>(i);
    }

    template <class... Cs>
    RECS_INLINE bool reset(entity e) {
        return access().template reset<Cs...>(e);
    }

    template <class... Cs, detail::entity_span Targets>
    index set(const Targets& targets) {
        return count_if(targets, [&](auto target) { return access().template set<Cs...>(target); });
    }

    template <class C, detail::entity_span Targets>
    index set(const Targets& targets, const C& value) {
        return count_if(targets, [&](auto target) { return access().set_value(target, value); });
    }

    template <class... Cs, detail::entity_span Targets>
    index reset(const Targets& targets) {
        return count_if(targets, [&](auto target) { return access().template reset<Cs...>(target); });
    }

    template <class C>
    void reset_all() {
        access().check_outside_hook("reset_all");
        detail::slot_flips{core()}.reset_everywhere(detail::id_of<Schema, C>());
    }

    // Entities

    template <class... Cs>
    RECS_INLINE entity create() {
        access().check_outside_hook("create");
        return detail::lifecycle{core()}.template create_default<Cs...>();
    }

    template <class C, class... Cs>
    RECS_INLINE entity create(const C& first, const Cs&... rest) {
        access().check_outside_hook("create");
        return detail::reached_holders{core()}.template note_values<C, Cs...>(
            detail::lifecycle{core()}.create(first, rest...));
    }

    template <class C, class... Cs>
        requires detail::any_managed_rvalue<C, Cs...>
    RECS_INLINE entity create(C&& first, Cs&&... rest) {
        access().check_outside_hook("create");
        return detail::reached_holders{core()}
            .template note_values<std::remove_cvref_t<C>, std::remove_cvref_t<Cs>...>(
                detail::lifecycle{core()}.create_forwarding(std::forward<C>(first),
                                                            std::forward<Cs>(rest)...));
    }

    // Fills the span with new entities, and with null once the scene is full.
    template <class... Cs>
    index create_many(std::span<entity> made) {
        access().check_outside_hook("create_many");
        return detail::bulk_lifecycle{core()}.template create<Cs...>(made);
    }

    // A copy, with these components set on its root. Null if not all of it fits.
    template <class... Values>
    entity spawn(const prefab<Schema>& original, Values&&... values) {
        access().check_outside_hook("spawn");
        return detail::reached_holders{core()}.template note_values<std::remove_cvref_t<Values>...>(
            detail::prefab_access<Schema>::spawn(
                core(), original,
                {detail::root_argument<Values>{values}.as(
                    detail::id_of<Schema, std::remove_cvref_t<Values>>())...}));
    }

    entity clone(entity e) {
        static_assert(requires { sizeof(prefab<Schema>); }, "recs: clone() needs recs/prefab.h");
        access().check_outside_hook("clone");
        prefab<Schema> original;
        original.capture(*this, e);
        return spawn(original);
    }

    RECS_INLINE bool destroy(entity e) {
        access().check_outside_hook("destroy");
        return detail::lifecycle{core()}.destroy(e);
    }

    index destroy(std::span<const entity> targets) {
        access().check_outside_hook("destroy");
        return detail::bulk_lifecycle{core()}.destroy(targets);
    }

    [[nodiscard]] RECS_INLINE bool alive(entity e) const { return detail::slots{core().tables()}.alive(e); }

    [[nodiscard]] entity entity_at(index i) const {
        detail::check_index("entity_at", "", i, capacity());
        const detail::slots slots{core().tables()};
        const std::size_t slot = slots.slot_of(i);
        return slots.in_use(slot) ? slots.handle(slot) : null;
    }

    [[nodiscard]] index size() const { return entities().size(); }
    [[nodiscard]] entity_range entities() const { return entity_range{core().tables()}; }
    [[nodiscard]] recs::ref<Schema> ref(entity e) { return {*this, e}; }

    // Commands

    [[nodiscard]] deferred<Schema> defer() { return {core().state().deferred, {}}; }
    void flush() { detail::tick{core()}.flush(); }
    [[nodiscard]] std::uint64_t dropped_creates() const { return core().state().dropped_creates; }

    // Events

    template <class E>
    void send(E&& event) {
        send(null, std::forward<E>(event));
    }

    template <class E>
    void send(entity target, E&& event) {
        using type = std::remove_cvref_t<E>;
        recs::send<type>{log_of<type>().outbox}.to(target, std::forward<E>(event));
    }

    // What systems and hooks sent during the last run. It lasts until the next run or end_tick().
    template <class E>
    [[nodiscard]] recs::events<E> events() const {
        const detail::event_log& log = log_of<E>();
        return {log.kept, {log.recent.data(), log.recent.size()}};
    }

    [[nodiscard]] std::uint64_t dropped_events() const { return core().state().dropped_events; }

private:
    friend detail::scene_core<Schema> detail::core_of<>(const scene& owner);

    [[nodiscard]] RECS_INLINE detail::scene_core<Schema> core() const {
#if RECS_CHECKS
        if (base_ == nullptr) {
            detail::fail("recs: %s", "the scene was used after it was moved from");
        }
#endif
        return {base_};
    }

    [[nodiscard]] RECS_INLINE detail::access<Schema> access() const { return detail::access{core()}; }

    template <class E>
    [[nodiscard]] detail::event_log& log_of() const {
        [[maybe_unused]] constexpr index id = detail::event_id_of<Schema, E>();
        if constexpr (detail::is_event_of<Schema, E>) {
            return core().state().logs[id];
        } else {
            detail::fail("recs: %s", "no such event");  // Past the assertion, which is then the only error.
        }
    }

    template <class Range, class Predicate>
    static index count_if(const Range& targets, Predicate succeeds) {
        index successes = 0;
        for (auto&& target : std::span{targets}) {
            successes += succeeds(target) ? 1U : 0U;
        }
        return successes;
    }

    void dispose() {
        if (base_ != nullptr) {
            detail::dispose_scene(core());
        }
    }

    std::byte* base_;
};

// How the optional headers reach a scene's insides.
template <class Schema>
detail::scene_core<Schema> detail::core_of(const scene<Schema>& owner) {
    return owner.core();
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
