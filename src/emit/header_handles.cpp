#include "emit/header_handles.h"

#include <algorithm>
#include <set>

#include "emit/header_parts.h"

namespace recs::gen::emit {
namespace {

// Adds the data in which a function that takes commands can leave a handle. Every event has one, as its
// target.
void add_places(std::set<model::datum>& places, const model::schema& schema,
                const std::vector<model::parameter>& parameters, model::reach reach) {
    if (std::ranges::none_of(parameters,
                             [](const model::parameter& each) { return each.rule().queues_commands; })) {
        return;
    }
    for (const model::use& used : uses_of(parameters)) {
        if (used.reach == reach &&
            (used.sends() || (used.writes() && type_of(schema, used.data).holds_handles))) {
            places.insert(used.data);
        }
    }
}

std::set<model::datum> places_of(const model::schema& schema, const model::system& system,
                                 model::reach reach) {
    std::set<model::datum> places;
    add_places(places, schema, system.parameters, reach);
    return places;
}

void write_list(text& out, std::string_view indent, std::string_view name,
                const std::vector<std::string>& codes) {
    if (!codes.empty()) {
        out.line("{}using {} = list<{}>;", indent, name, wrapped(codes, indent.size() + 4));
    }
}

std::vector<std::string> codes_of(const model::schema& schema, const std::set<model::datum>& places) {
    return strings_of(places, [&](model::datum place) { return type_of(schema, place).code; });
}

}  // namespace

std::vector<std::string> handle_holders(const model::schema& schema) {
    std::vector<std::string> codes;
    for_each_stored_type(schema, [&](const model::stored_type& type) {
        if (type.holds_handles) {
            codes.push_back(type.code);
        }
    });
    return codes;
}

void write_system_handles(text& out, const model::schema& schema, const model::system& system) {
    write_list(out, "        ", "own_holders",
               codes_of(schema, places_of(schema, system, model::reach::own_entity)));
    write_list(out, "        ", "shared_holders",
               codes_of(schema, places_of(schema, system, model::reach::any_entity)));
}

void write_schema_handles(text& out, const model::schema& schema, const schedule::plan& plan) {
    write_list(out, "    ", "handle_holders", handle_holders(schema));
    std::set<model::datum> of_hooks;
    const auto add_hook = [&](const auto& hook) {
        add_places(of_hooks, schema, hook.parameters, model::reach::any_entity);
    };
    std::ranges::for_each(schema.hooks, add_hook);
    std::ranges::for_each(schema.load_hooks, add_hook);
    write_list(out, "    ", "hook_holders", codes_of(schema, of_hooks));
    std::vector<std::string> spawners;
    for (std::size_t position = 0; position < plan.order.size(); ++position) {
        if (!places_of(schema, schema.systems[plan.order[position]], model::reach::any_entity).empty()) {
            spawners.push_back(fmt::format("recs_system_{}", position));
        }
    }
    write_list(out, "    ", "spawners", spawners);
}

}  // namespace recs::gen::emit
