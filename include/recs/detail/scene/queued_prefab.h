// What a scene and its queues need of a prefab, so that only a program with recs/prefab.h compiles the rest.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>

#include "recs/detail/scene/boxed_values.h"
#include "recs/detail/storage/layout.h"

namespace recs {

template <class Schema>
class prefab;

namespace detail {

// A component for the root of a copy. It is moved from, and is C{} if null.
struct root_value {
    component_id component;
    std::byte* value;
};

// An argument of spawn(). Only a managed one that may not be moved from is copied, and not to the stack.
template <class Value, class C = std::remove_cvref_t<Value>>
class root_argument {
public:
    explicit root_argument(Value& value) {
        if constexpr (is_copied) {
            object_ = boxed_value::make<C>(value);
        } else {
            object_ = const_cast<C*>(__builtin_addressof(value));
        }
    }

    root_argument(const root_argument&) = delete;
    root_argument& operator=(const root_argument&) = delete;
    ~root_argument() { is_copied ? boxed_value::dispose_as<C>(object_) : void(); }

    [[nodiscard]] root_value as(component_id c) const { return {c, static_cast<std::byte*>(object_)}; }

private:
    static constexpr bool is_copied = managed<C> && !managed_rvalue<Value>;

    void* object_;
};

struct spawn_result {
    entity root;
    bool lacked_room = false;
};

class queued_prefab {
public:
    // Of the box that a queue keeps one in.
    static constexpr component_id in_box = no_parent;

    queued_prefab() = default;
    queued_prefab(const queued_prefab&) = delete;
    queued_prefab& operator=(const queued_prefab&) = delete;
    virtual ~queued_prefab() = default;

    [[nodiscard]] virtual queued_prefab* copy() const = 0;
    [[nodiscard]] virtual spawn_result spawn(scene_tables tables,
                                             std::span<const root_value> values) const = 0;

    static void dispose(void* boxed) { delete static_cast<queued_prefab*>(boxed); }
};

// Defined in recs/prefab.h.
template <class Schema>
struct prefab_access;

}  // namespace detail
}  // namespace recs
