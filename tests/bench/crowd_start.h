// The entities that every contender starts the crowd with. crowd_schema.cmake writes its schema.
#pragma once

#include <tuple>

#include "crowd.h"
#include "harness.h"

namespace BENCH_TWIN crowd {

struct history {
    const char* row;
    std::uint32_t percent_dead;
};

inline constexpr history histories[] = {{"crowd/untouched/", 0}, {"crowd/tenth_died/", 10}};

// Calls create(components...) for 20,000 entities, with the kinds in random order, and then destroy(handle)
// for those that die.
template <class Handle, class Create, class Destroy>
void populate(history past, Create create, Destroy destroy) {
    std::vector<Handle> created;
    for (const std::uint32_t number : bench::shuffled(20'000)) {
        std::size_t kind = 0;
        const auto create_if_chosen = [&](auto values) {
            if (kind++ == number % std::tuple_size_v<kinds>) {
                std::get<C0>(values).x = static_cast<float>(1 + number % 101);
                created.push_back(std::apply(create, values));
            }
        };
        std::apply([&](auto... each) { (create_if_chosen(each), ...); }, kinds{});
    }
    bench::destroy_share(created, past.percent_dead, destroy);
}

template <class C>
double weight(const C& value) {
    return double{value.x} + value.y;
}

}  // namespace BENCH_TWIN crowd
