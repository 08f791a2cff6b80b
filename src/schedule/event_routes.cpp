#include "schedule/event_routes.h"

namespace recs::gen::schedule {

std::vector<event_route> find_event_routes(const model::schema& schema, const plan& planned) {
    std::vector<event_route> routes(schema.events.size());
    const auto add = [&](const auto& function) {
        for (const model::use& used : uses_of(function.parameters)) {
            if (!used.is_of_event()) {
                continue;
            }
            std::vector<std::string>& names =
                used.sends() ? routes[used.data.id].senders : routes[used.data.id].readers;
            if (names.empty() || names.back() != function.name) {
                names.push_back(function.name);
            }
        }
    };
    for (const std::size_t id : planned.order) {
        add(schema.systems[id]);
    }
    std::ranges::for_each(schema.hooks, add);
    std::ranges::for_each(schema.load_hooks, add);
    return routes;
}

}  // namespace recs::gen::schedule
