// The choices that the real systems share with the interpreter. Each depends on all earlier inputs.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "recs/entity.h"

namespace reference {

// The interpreter numbers its provisional handles in its own way, and only this bit is common.
inline constexpr std::uint64_t provisional_mark = std::uint64_t{1} << 63U;

inline bool is_provisional(recs::entity e) {
    return (e.packed & provisional_mark) != 0;
}

inline std::uint64_t comparable(recs::entity e) {
    return is_provisional(e) ? provisional_mark : e.packed;
}

// Through memory, so that x87 rounds each step as other processors do.
inline void add(float& sum, float term) {
    const volatile float rounded = sum + term;
    sum = rounded;
}

enum class action { none, set_neighbour, reset_neighbour, set_held, reset_held, destroy_held };

struct stirrer {
    std::uint32_t state;
    recs::index capacity = 1;
    bool once = false;
    // What it stores, sends to and queues commands for. It is never another call's provisional handle.
    recs::entity held = {};

    std::uint32_t stir(std::uint32_t input) {
        state = (state ^ input) * 0x9e3779b1U + 1;
        return state ^= state >> 15U;
    }

    void hold(recs::entity e) {
        const std::uint64_t bits = comparable(e);
        stir(static_cast<std::uint32_t>(bits * 31 + (bits >> 32U)));
        if (bits != 0 && bits != provisional_mark && (held.packed == 0 || state % 2 == 0)) {
            held = e;
        }
    }

    // `link` is null for a type without one.
    void read_fields(std::uint32_t value, const recs::entity* link) {
        stir(value);
        link != nullptr ? hold(*link) : void();
    }

    // One write in four leaves all as it was.
    void write_fields(std::uint32_t& value, recs::entity* link) {
        const bool changes = stir(value) % 4 != 0;
        value = changes ? state : value;
        if (changes && link != nullptr) {
            *link = held;
        }
    }

    // The terms differ in size, so their sum depends on how they are grouped.
    void contribute_to(std::uint32_t& value, float& sum) {
        value = value * 31 + state;
        add(sum, std::bit_cast<float>(0x3c000000U + stir(1) % 0x4000000U));
    }

    [[nodiscard]] bool chooses() const { return state % 3 != 0; }
    [[nodiscard]] bool goes_on() const { return state % 500 != 0; }
    [[nodiscard]] recs::index neighbour() const { return state / 7 % capacity; }
    bool creates() { return stir(2) % (once ? 2 : 24) == 0; }
    bool sends() { return stir(3) % 6 == 0 || once || is_provisional(held); }
    [[nodiscard]] bool broadcasts() const { return state % 7 == 0; }

    action next_action() {
        const std::uint32_t picked = stir(4) % (is_provisional(held) ? 8 : 32);
        return picked <= static_cast<std::uint32_t>(action::destroy_held) ? static_cast<action>(picked)
                                                                          : action::none;
    }

    // Only a `once` system has the time to read them all.
    [[nodiscard]] std::size_t first_event_to_read(std::size_t size) const {
        return once || size == 0 ? 0 : state % size;
    }
};

template <class R>
void merge(R& total, const R& part) {
    total.value = stirrer{total.value}.stir(part.value);
    add(total.sum, part.sum);
}

inline bool allows(std::uint32_t number) {
    return stirrer{5}.stir(number) % 3 != 0;
}

// A sum, because the order of hooks among unrelated components is not promised.
inline std::uint32_t hook_mark(std::uint32_t component, recs::index slot, bool on_set) {
    return stirrer{component * 2 + (on_set ? 1 : 0)}.stir(slot << 8U);
}

inline bool is_announced(recs::entity e) {
    return e.index() % 16 == 0;
}

}  // namespace reference
