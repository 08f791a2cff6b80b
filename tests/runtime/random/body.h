// What every random system does: its outputs depend on all of its inputs, and on their order.
#pragma once

#include <cstdint>

#include "recs/scene.h"

namespace reference {

// The part that the real systems share with the interpreter.
struct stirrer {
    std::uint32_t state;

    std::uint32_t stir(std::uint32_t input) {
        state = (state ^ input) * 0x9e3779b1U + 1;
        return state ^= state >> 15U;
    }

    [[nodiscard]] bool chooses() const { return state % 3 != 0; }
    [[nodiscard]] bool goes_on() const { return state % 500 != 0; }
    [[nodiscard]] recs::index neighbour(recs::index capacity) const { return state / 7 % capacity; }
    [[nodiscard]] bool queues_set() const { return state % 16 == 0; }
    [[nodiscard]] bool queues_reset() const { return state % 16 == 1; }
};

struct body : stirrer {
    recs::index capacity;

    template <class T>
    void read(const T& data) {
        if constexpr (requires { data.value; }) {
            stir(data.value);
        }
    }

    template <class T>
    void write(T& data) {
        if constexpr (requires { data.value; }) {
            data.value = stir(data.value);
        }
    }

    template <class C, class... Others>
    void reach(recs::view<C, Others...> view) {
        C* const found = view.template try_get<std::remove_const_t<C>>(neighbour(capacity));
        stir(found != nullptr ? 1 : 0);
        if (found == nullptr) {
            return;
        }
        if constexpr (std::is_const_v<C>) {
            read(*found);
        } else {
            write(*found);
        }
    }

    template <class C>
    void queue(recs::commands<C>& commands) {
        if (queues_set()) {
            C value;
            write(value);
            commands.set(neighbour(capacity), value);
        } else if (queues_reset()) {
            commands.template reset<C>(neighbour(capacity));
        }
    }
};

// A sum, because the order of hooks among unrelated components is not promised.
inline std::uint32_t hook_mark(std::uint32_t component, recs::index slot, bool on_set) {
    return stirrer{component * 2 + (on_set ? 1 : 0)}.stir(slot << 8U);
}

}  // namespace reference
