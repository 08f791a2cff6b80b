#include "emit/header_names.h"

#include <set>
#include <utility>

#include "emit/text.h"

namespace recs::gen::emit {

std::string names_of(const std::string& name, const std::vector<std::string>& earlier) {
    std::vector<std::string> literals = {string_literal(name)};
    for (const std::string& each : earlier) {
        literals.push_back(string_literal(each));
    }
    return joined(literals);
}

// A child follows its parent: it is not saved without it, and is renamed with it.
std::map<std::string, saved_names> saved_names_of(const model::schema& schema) {
    std::map<std::string, saved_names> all;
    const auto add = [&](const model::stored_type& type, bool saved,
                         const std::vector<std::string>& earlier) {
        all[type.code] = {saved, fmt::format("RECS_NAMES({}, {})", string_literal(type.name),
                                             names_of(type.saved_name, earlier))};
    };
    std::set<std::string> taken;
    for (const model::component& component : schema.components) {
        taken.insert(component.saved_name);
        taken.insert(component.was.begin(), component.was.end());
    }
    std::vector<std::vector<std::string>> earlier_names;
    for (const model::component& component : schema.components) {
        std::vector<std::string> earlier = component.was;
        if (component.parent) {
            const std::size_t length = schema.components[*component.parent].saved_name.size();
            for (const std::string& of_parent : earlier_names[*component.parent]) {
                std::string name = of_parent + component.saved_name.substr(length);
                if (taken.insert(name).second) {
                    earlier.push_back(std::move(name));
                }
            }
        }
        add(component, is_saved(schema, earlier_names.size()), earlier);
        earlier_names.push_back(std::move(earlier));
    }
    for (const model::resource& resource : schema.resources) {
        add(resource, resource.saved, resource.was);
    }
    for (const model::event& event : schema.events) {
        add(event, event.saved, event.was);
    }
    return all;
}

}  // namespace recs::gen::emit
