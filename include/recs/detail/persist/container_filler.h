// Adds elements to any standard container, in the order in which a save has them.
#pragma once

#include <type_traits>
#include <utility>

#include "recs/detail/persist/saved_forms.h"

namespace recs::detail {

template <class T>
class container_filler {
public:
    using item = typename loose_element<T>::type;

    // Whether an element can be read straight into items.emplace_back(), which needs no move.
    static constexpr bool fills_in_place = !std::is_scalar_v<item> &&
                                           std::is_same_v<typename built_as<item>::type, item> &&
                                           requires(T& items) { items.emplace_back(); };

    explicit container_filler(T& items) : items_{items} {
        if constexpr (is_forward_list) {
            last_ = items.before_begin();
        }
    }

    // False if the container has its key already, and takes each only once.
    bool add(item&& made) {
        if constexpr (is_forward_list) {
            last_ = items_.insert_after(last_, std::move(made));
        } else if constexpr (keyed_container<T>) {
            const auto before = items_.size();
            items_.emplace_hint(items_.end(), std::move(made));
            return items_.size() != before;
        } else {
            items_.push_back(std::move(made));
        }
        return true;
    }

private:
    static constexpr bool is_forward_list = requires(T& items) { items.before_begin(); };

    T& items_;
    typename T::iterator last_{};
};

}  // namespace recs::detail
