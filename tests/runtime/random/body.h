// What every random system does: its outputs depend on all of its inputs, and on their order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <type_traits>

#include "recs/scene.h"
#include "runtime/random/stirrer.h"

namespace reference {

// A hook lists the new entities here, so that the interpreter need not know where `create` puts them.
inline std::deque<recs::entity> births;

template <auto... Functions>
struct functions {};

template <class T>
auto* link_of([[maybe_unused]] T& data) {
    if constexpr (requires { data.link; }) {
        return &data.link;
    } else {
        return static_cast<recs::entity*>(nullptr);
    }
}

struct body : stirrer {
    template <class T>
    void read([[maybe_unused]] const T& data) {
        if constexpr (!std::is_empty_v<T>) {
            read_fields(data.value, link_of(data));
        }
    }

    template <class T>
    void write([[maybe_unused]] T& data) {
        if constexpr (!std::is_empty_v<T>) {
            write_fields(data.value, link_of(data));
        }
    }

    template <class T>
    void use_if_there(T* found) {
        stir(found != nullptr ? 1 : 0);
        if (found == nullptr) {
            return;
        }
        if constexpr (std::is_const_v<T>) {
            read(*found);
        } else {
            write(*found);
        }
    }

    template <class... Cs, class View>
    void reach(View view) {
        const recs::index other = neighbour();
        (use_if_there(view.template try_get<Cs>(other)), ...);
    }

    template <class C, class Born>
    void queue(recs::commands<C, Born>& commands) {
        if (creates()) {
            held = commands.create(written<C>(), Born{});
        }
        const action next = next_action();
        const recs::index other = neighbour();
        switch (next) {
        case action::set_neighbour:
            return commands.set(other, written<C>());
        case action::reset_neighbour:
            return commands.template reset<C>(other);
        case action::set_held:
            return commands.set(held, written<C>());
        case action::reset_held:
            return commands.template reset<C>(held);
        case action::destroy_held:
            return commands.destroy(held);
        case action::none:
            break;
        }
    }

    template <class E>
    void send(recs::send<E>& out) {
        if (sends()) {
            broadcasts() ? out.broadcast({state, held}) : out.to(held, {state, held});
        }
    }

    template <class E>
    void open(recs::inbox<E> inbox) {
        for (const E& event : inbox) {
            read(event);
        }
    }

    template <class E>
    void listen(recs::events<E> all) {
        stir(static_cast<std::uint32_t>(all.size()));
        for (std::size_t i = first_event_to_read(all.size()); i < all.size(); i = once ? i + 1 : all.size()) {
            const auto [target, event] = all[i];
            hold(target);
            read(event);
        }
    }

    template <class Part>
    void contribute(Part& part) {
        contribute_to(part->value, part->sum);
    }

private:
    template <class C>
    C written() {
        C made;
        write(made);
        return made;
    }
};

}  // namespace reference
