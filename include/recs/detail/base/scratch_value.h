#pragma once

#include <memory>
#include <type_traits>

namespace recs::detail {

// No larger value goes on the stack, and none is encoded 64 at a time.
template <class T>
inline constexpr bool is_small_value = sizeof(T) <= 256;

// A T{} for the length of a scope, on the heap if it is large.
template <class T>
class scratch_value {
public:
    scratch_value() {
        if constexpr (!is_small_value<T>) {
            held_ = std::make_unique<holder>();
        }
    }

    T& operator*() {
        if constexpr (is_small_value<T>) {
            return held_.value;
        } else {
            return held_->value;
        }
    }

private:
    struct holder {
        T value{};
    };

    std::conditional_t<is_small_value<T>, holder, std::unique_ptr<holder>> held_;
};

}  // namespace recs::detail
