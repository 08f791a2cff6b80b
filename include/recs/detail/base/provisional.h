// The handles that a queued `create` returns.
//
// One has its top bit set, which puts its index past any capacity, and a number in the other 63. Each queue
// counts on from a start of its own, so a handle that is kept too long does not meet a later one. (After
// the count wraps around, which takes millions of ticks, all 63 bits would have to agree.)
//
// The number jumps ahead at each chunk of slots that a pass enters. Threads own whole chunks, so it is the
// same however the pass was divided.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/config.h"
#include "recs/entity.h"

namespace recs::detail {

inline constexpr std::uint64_t provisional_bit = std::uint64_t{1} << 63U;

RECS_INLINE constexpr bool is_provisional(entity e) {
    return (e.bits() & provisional_bit) != 0;
}

// How far one number lies after another. They wrap around.
RECS_INLINE constexpr std::uint64_t numbers_between(std::uint64_t first, std::uint64_t later) {
    return (later - first) & ~provisional_bit;
}

// The handles whose commands are still in a queue have the numbers [first, next).
struct provisional_range {
    std::uint64_t first = 0;
    std::uint64_t next = 0;

    static constexpr provisional_range of_queue(std::size_t place) {
        return {mix(place + 1), mix(place + 1)};
    }

    [[nodiscard]] RECS_INLINE bool empty() const { return first == next; }
    [[nodiscard]] bool contains(entity e) const { return numbers_between(first, e.bits()) < next - first; }

    RECS_INLINE entity issue(std::size_t chunk) {
        const std::uint64_t chunk_start = std::uint64_t{chunk} << 32U;
        next = next - first < chunk_start ? first + chunk_start : next;
        return entity::from_bits(next++ | provisional_bit);
    }
};

// Says what a provisional handle becomes, which may be itself.
class handle_map {
public:
    // `f` must outlive the map.
    template <class F>
    explicit handle_map(const F* f) : context_{f}, call_{call_as<F>} {}

    // One that is asked about every handle.
    template <class F>
    static handle_map of_all(const F* f) {
        handle_map made{f};
        made.required_bits_ = 0;
        return made;
    }

    // Another that is asked about the same handles.
    template <class F>
    [[nodiscard]] handle_map with(const F* f) const {
        handle_map made{f};
        made.required_bits_ = required_bits_;
        return made;
    }

    // Whether it changed. Otherwise nothing is stored.
    RECS_INLINE bool rewrite(entity& e) const {
        if ((e.bits() & required_bits_) != required_bits_) [[likely]] {
            return false;
        }
        const entity after = call_(context_, e);
        if (after == e) {
            return false;
        }
        e = after;
        return true;
    }

private:
    template <class F>
    static entity call_as(const void* f, entity e) {
        return (*static_cast<const F*>(f))(e);
    }

    const void* context_;
    entity (*call_)(const void*, entity);
    std::uint64_t required_bits_ = provisional_bit;
};

// Has `static bool rewrite(T&, const handle_map&)`. Defined in schema/handle_fields.h, which only the
// generated headers that need it include.
template <class T>
struct handle_fields;

}  // namespace recs::detail
