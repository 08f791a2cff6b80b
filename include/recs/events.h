// Messages between systems. See docs/events.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>

#include "recs/detail/base/object_list.h"
#include "recs/entity.h"

namespace recs {
namespace detail {

// The target comes first, where code that does not know E finds it.
template <class E>
struct sent {
    entity target;
    E value{};
};

// Some of a log's events, by their places in it.
template <class E, bool WithTarget>
class event_range {
public:
    using reference = std::conditional_t<WithTarget, std::tuple<entity, const E&>, const E&>;

    class iterator {
    public:
        using value_type = std::conditional_t<WithTarget, std::tuple<entity, const E&>, E>;
        using reference = typename event_range::reference;
        using difference_type = std::ptrdiff_t;
        using iterator_concept = std::forward_iterator_tag;
        using iterator_category = std::conditional_t<WithTarget, std::input_iterator_tag, iterator_concept>;

        iterator() = default;
        RECS_INLINE iterator(const sent<E>* log, const std::uint32_t* place) : log_{log}, place_{place} {}

        RECS_INLINE reference operator*() const {
            if constexpr (WithTarget) {
                return {log_[*place_].target, log_[*place_].value};
            } else {
                return log_[*place_].value;
            }
        }

        RECS_INLINE const E* operator->() const
            requires(!WithTarget)
        {
            return __builtin_addressof(**this);
        }

        RECS_INLINE iterator& operator++() {
            ++place_;
            return *this;
        }

        iterator operator++(int) { return {log_, place_++}; }

        friend bool operator==(const iterator& a, const iterator& b) { return a.place_ == b.place_; }

    private:
        const sent<E>* log_ = nullptr;
        const std::uint32_t* place_ = nullptr;
    };

    event_range() = default;
    RECS_INLINE event_range(const object_list& log, std::span<const std::uint32_t> places)
        : log_{log.as<sent<E>>().data()}, places_{places} {}

    [[nodiscard]] RECS_INLINE iterator begin() const { return {log_, places_.data()}; }
    [[nodiscard]] RECS_INLINE iterator end() const { return {log_, places_.data() + places_.size()}; }
    [[nodiscard]] bool empty() const { return places_.empty(); }
    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] reference operator[](std::size_t i) const { return *iterator{log_, &places_[i]}; }
    [[nodiscard]] reference front() const { return (*this)[0]; }
    [[nodiscard]] reference back() const { return (*this)[size() - 1]; }

private:
    const sent<E>* log_ = nullptr;
    std::span<const std::uint32_t> places_;
};

}  // namespace detail

// A parameter that sends events.
template <class E>
class send {
public:
    RECS_INLINE explicit send(detail::object_list& outbox) : outbox_{&outbox} {}

    RECS_INLINE void to(entity target, const E& event) { outbox_->add<detail::sent<E>>(target, event); }
    RECS_INLINE void to(entity target, E&& event) { outbox_->add<detail::sent<E>>(target, std::move(event)); }
    RECS_INLINE void to(entity target) { outbox_->add<detail::sent<E>>(target); }

    // With no target, so no inbox gets it.
    RECS_INLINE void broadcast(const E& event) { to(null, event); }
    RECS_INLINE void broadcast(E&& event) { to(null, std::move(event)); }
    RECS_INLINE void broadcast() { to(null); }

private:
    detail::object_list* outbox_;
};

// A parameter that is a range of the events sent to the system's entity. It has at least one.
template <class E>
class inbox : public detail::event_range<E, false> {
public:
    using detail::event_range<E, false>::event_range;
};

// A parameter that is a range of all events, each as a tuple of its target and itself.
template <class E>
class events : public detail::event_range<E, true> {
public:
    using detail::event_range<E, true>::event_range;
};

}  // namespace recs

template <class E>
inline constexpr bool std::ranges::enable_view<recs::inbox<E>> = true;

template <class E>
inline constexpr bool std::ranges::enable_borrowed_range<recs::inbox<E>> = true;

template <class E>
inline constexpr bool std::ranges::enable_view<recs::events<E>> = true;

template <class E>
inline constexpr bool std::ranges::enable_borrowed_range<recs::events<E>> = true;

#include "recs/detail/base/macros_end.h"
