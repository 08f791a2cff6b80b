// About how many calls a tick's systems make, which sets how much moving a packed scene can afford.
// It goes by the counts of saved components alone, as all that decides a move must.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "recs/detail/tick/system_traits.h"

namespace recs::detail {

template <class Schema>
class visit_estimate {
public:
    explicit visit_estimate(scene_tables tables) : tables_{tables} {}

    // A schema without systems is there for its views.
    RECS_NOINLINE std::uint64_t operator()(std::uint64_t entities) const {
        return schema<Schema>::system_count == 0 ? entities
                                                 : sum(typename schema<Schema>::schedule{}, entities);
    }

private:
    template <template <class...> class List, class... Parts>
    [[nodiscard]] std::uint64_t sum(List<Parts...>, [[maybe_unused]] std::uint64_t entities) const {
        std::uint64_t total = 0;
        for (const std::uint64_t part : std::initializer_list<std::uint64_t>{sum(Parts{}, entities)...}) {
            total += part;
        }
        return total;
    }

    template <std::int64_t Value, std::size_t First, std::size_t Last, class... Waves>
    [[nodiscard]] std::uint64_t sum(group<Value, First, Last, Waves...>, std::uint64_t entities) const {
        return sum(list<Waves...>{}, entities);
    }

    template <class... Systems>
    [[nodiscard]] std::uint64_t sum(sweep<Systems...>, std::uint64_t entities) const {
        return ((system_traits<Schema, Systems>::calls::takes_view ? entities
                 : (Systems::flags & once) != 0                    ? 0
                                                : fewest_holders(typename Systems::required{}, entities)) +
                ...);
    }

    template <component_id... Required>
    [[nodiscard]] std::uint64_t fewest_holders(ids<Required...>, std::uint64_t entities) const {
        for (const component_id c : std::initializer_list<component_id>{Required...}) {
            const std::uint64_t holders = present_count(tables_, c);
            entities = (tables_.row(c).flags & unsaved) == 0 && holders < entities ? holders : entities;
        }
        return entities;
    }

    scene_tables tables_;
};

}  // namespace recs::detail
