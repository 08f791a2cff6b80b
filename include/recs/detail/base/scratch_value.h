#pragma once

namespace recs::detail {

// No larger value goes on the stack, and none is encoded 64 at a time.
template <class T>
inline constexpr bool is_small_value = sizeof(T) <= 256;

// A T{} or a copy of a T for the length of a scope, on the heap if it is large.
template <class T, bool = is_small_value<T>>
class scratch_value {
public:
    scratch_value() : value_{} {}
    explicit scratch_value(const T& original) : value_(original) {}

    T& operator*() { return value_; }
    T* operator->() { return &value_; }

private:
    T value_;
};

template <class T>
class scratch_value<T, false> {
public:
    scratch_value() : held_{new holder} {}
    explicit scratch_value(const T& original) : held_{new holder(original)} {}
    scratch_value(const scratch_value&) = delete;
    scratch_value& operator=(const scratch_value&) = delete;
    ~scratch_value() { delete held_; }

    T& operator*() { return **held_; }
    T* operator->() { return &**held_; }

private:
    using holder = scratch_value<T, true>;

    holder* held_;
};

}  // namespace recs::detail
