// Finds the system of a function in a schedule, for scene::run<f>().
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "recs/detail/schema/schema.h"

namespace recs::detail {

template <auto Function>
struct system_finder {
    // `Part` is a system, or a part of the schedule.
    template <class Part>
    static constexpr bool is_in() {
        if constexpr (!requires { typename Part::signature; }) {
            return count(Part{}) != 0;
        } else if constexpr (std::is_convertible_v<decltype(Function), typename Part::signature*>) {
            // By type, because not every compiler can compare two functions' addresses in a constant.
            return std::is_base_of_v<callable<typename Part::signature, Function>, Part>;
        } else {
            return false;
        }
    }

    // Calls f(System{}).
    template <class Part, class F>
    static void visit([[maybe_unused]] Part part, [[maybe_unused]] F& f) {
        if constexpr (is_in<Part>() && requires { typename Part::signature; }) {
            f(part);
        } else if constexpr (is_in<Part>()) {
            for_each_type(parts_in(part), [&]<class Inner>(std::type_identity<Inner>) { visit(Inner{}, f); });
        }
    }

private:
    template <template <class...> class List, class... Parts>
    static constexpr list<Parts...> parts_in(List<Parts...>) {
        return {};
    }

    template <std::int64_t Value, std::size_t First, std::size_t Last, class... Waves>
    static constexpr list<Waves...> parts_in(group<Value, First, Last, Waves...>) {
        return {};
    }

    template <class Part>
    static constexpr std::size_t count(Part part) {
        std::size_t found = 0;
        for_each_type(parts_in(part),
                      [&]<class Inner>(std::type_identity<Inner>) { found += is_in<Inner>() ? 1U : 0U; });
        return found;
    }
};

}  // namespace recs::detail
