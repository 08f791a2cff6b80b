// The managed values of queued commands, in the order of the commands. Each is on the heap, because a queue's
// bytes move as it grows.
#pragma once

#include <cstddef>
#include <utility>

#include "recs/detail/base/buffer.h"
#include "recs/detail/storage/component_row.h"

namespace recs::detail {

struct boxed_value {
    using disposer = void (*)(void*);

    void* object;  // Null for a value that a snapshot left out.
    disposer dispose;
    component_id component;

    template <class C, class Source>
    static void* make(Source&& source) {
        return new box<C>{C(std::forward<Source>(source))};
    }

    template <class C>
    static void dispose_as(void* object) {
        delete static_cast<box<C>*>(object);
    }

    template <class C>
    static constexpr disposer disposer_if_managed() {
        if constexpr (managed<C>) {
            return dispose_as<C>;
        } else {
            return nullptr;
        }
    }

private:
    // It keeps a type's own operator new, and warnings about its destructor, out of the way.
    template <class C>
    struct box {
        C value;
    };
};

class boxed_values {
public:
    boxed_values() = default;
    boxed_values(const boxed_values&) = delete;
    boxed_values& operator=(const boxed_values&) = delete;
    ~boxed_values() { keep_first(0); }

    [[nodiscard]] const boxed_value* begin() const { return items_.begin(); }
    [[nodiscard]] const boxed_value* end() const { return items_.end(); }
    [[nodiscard]] std::size_t size() const { return items_.size(); }

    // The entry comes first, so that no failure can leave an object without an owner.
    void*& add_empty(component_id c, boxed_value::disposer dispose) {
        return (*items_.extend(1) = {nullptr, dispose, c}).object;
    }

    // Either all of them and their commands move, or none does. `append_commands` may throw.
    template <class F>
    void take_from(boxed_values& later, F append_commands) {
        items_.reserve_more(later.size());
        append_commands();
        items_.append(later.begin(), later.size());
        later.items_.clear();
    }

    void swap(boxed_values& other) noexcept { items_.swap(other.items_); }

    // disposer_of(component) gives each its new `dispose`.
    template <class F>
    void rebind(F disposer_of) {
        for (boxed_value& each : items_) {
            each.dispose = disposer_of(each.component);
        }
    }

    RECS_INLINE void keep_first(std::size_t count) {
        if (count != size()) {
            dispose_between(count, size());
            items_.drop(size() - count);
        }
    }

    void drop_first(std::size_t count) {
        dispose_between(0, count);
        items_.drop_first(count);
    }

private:
    RECS_NOINLINE void dispose_between(std::size_t first, std::size_t last) const {
        for (std::size_t i = first; i != last; ++i) {
            items_[i].dispose(items_[i].object);
        }
    }

    buffer<boxed_value> items_;
};

}  // namespace recs::detail
