// A scene or a prefab as the text of a file.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <ostream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "recs/detail/json/batch_links.h"
#include "recs/detail/json/file_writer.h"
#include "recs/io_result.h"
#include "recs/prefab.h"

namespace recs::detail {

struct exported_file {
    io_result result;
    std::string text;  // Empty after a failure.

    static exported_file from(file_writer& writer, std::vector<std::string> dropped = {}) {
        std::string text = writer.finish();
        return {writer.ok() ? io_result::success(std::move(dropped)) : io_result::failure(writer.error()),
                std::move(text)};
    }

    io_result write_to(std::ostream& stream) && {
        if (result && !stream) {
            return io_result::failure("the stream is not open for writing, or has already failed");
        }
        if (result && !stream.write(text.data(), static_cast<std::streamsize>(text.size())).flush()) {
            return io_result::failure("the stream failed while the file was written");
        }
        return std::move(result);
    }

    template <class Json>
    io_result assign_to(Json& value) && {
        if (result) {
            value = Json::parse(text);
        }
        return std::move(result);
    }
};

inline exported_file export_state(const saved_state& state, json_limits limits) {
    const std::vector<entity>& all = state.entities;
    const auto position_of = [&](entity e) {
        const auto found = std::lower_bound(all.begin(), all.end(), e);
        return found != all.end() && *found == e ? static_cast<index>(found - all.begin()) : no_index;
    };
    std::vector<index> numbers(all.size());
    std::transform(all.begin(), all.end(), numbers.begin(), [](entity e) { return e.index(); });
    file_writer writer{std::move(numbers), position_of, limits};
    const std::vector<component_id> links = state.saved_links();
    std::vector<index> positions;
    for (std::size_t i = 0; i != all.size() && writer.ok(); ++i) {
        for (component_id c = 0; c != state.components.size(); ++c) {
            if (const void* const value = state.value_of(c, state.slot_of(all[i]))) {
                writer.add_value(state.components[c], value);
            }
        }
        for (const component_id link : links) {
            // Positions rise with handles, so most lists need no search.
            if (const std::vector<entity> holders = state.holders_of(link, all[i]);
                !std::is_sorted(holders.begin(), holders.end())) {
                positions.resize(holders.size());
                std::transform(holders.begin(), holders.end(), positions.begin(), position_of);
                writer.add_holders(state.components[link].name, positions);
            }
        }
        writer.end_entity();
    }
    for (std::size_t r = 0; r != state.resources.size() && writer.ok(); ++r) {
        if (state.resources[r].name != nullptr) {
            writer.add_value(state.resources[r], state.resource_values[r]);
        }
    }
    return exported_file::from(writer);
}

struct ranked_link {
    index target;
    component_id component;
    std::size_t rank;
    index holder;
};

// The links inside a batch, by target and component, and then in the order in which a copy has them.
inline std::vector<ranked_link> ranked_links(const entity_batch& batch, const scene_layout& layout) {
    std::vector<ranked_link> all;
    for (std::size_t number = 0; number != layout.link_count; ++number) {
        const link_row& link = layout.links[number];
        const std::vector<index> targets = targets_in(batch, link);
        std::vector<std::size_t> ranks(targets.size());
        std::iota(ranks.begin(), ranks.end(), std::size_t{0});
        std::size_t next = ranks.size();
        for (const auto& [component, holder] : batch.link_order) {
            ranks[holder] = component == link.component ? next++ : ranks[holder];
        }
        for (index holder = 0; holder != targets.size(); ++holder) {
            if (targets[holder] != no_index) {
                all.push_back({targets[holder], link.component, ranks[holder], holder});
            }
        }
    }
    std::sort(all.begin(), all.end(), [](const ranked_link& a, const ranked_link& b) {
        return std::tie(a.target, a.component, a.rank) < std::tie(b.target, b.component, b.rank);
    });
    return all;
}

inline exported_file export_batch(const entity_batch& batch, const scene_layout& layout,
                                  const std::vector<stored_type>& types, json_limits limits) {
    std::vector<index> numbers(batch.size());
    std::iota(numbers.begin(), numbers.end(), index{0});
    file_writer writer{std::move(numbers), [&](entity e) { return position_in(batch, e); }, limits};
    std::vector<std::string> dropped;
    const std::vector<ranked_link> links = ranked_links(batch, layout);
    auto link = links.begin();
    for (index position = 0; position != batch.size() && writer.ok(); ++position) {
        for (const boxed_value* value = batch.begin_of(position); value != batch.end_of(position); ++value) {
            const stored_type& type = types[value->component];
            const auto number = layout.columns[value->component].link;
            if (type.name == nullptr) {
                continue;
            }
            if (number == no_link ||
                position_in(batch, layout.links[number].target_in(value->object)) != no_index) {
                writer.add_value(type, value->object);
            } else if (std::find(dropped.begin(), dropped.end(), type.name) == dropped.end()) {
                dropped.emplace_back(type.name);
            }
        }
        while (link != links.end() && link->target == position) {
            const component_id component = link->component;
            std::vector<index> holders;
            for (; link != links.end() && link->target == position && link->component == component; ++link) {
                holders.push_back(link->holder);
            }
            if (types[component].name != nullptr) {
                writer.add_holders(types[component].name, holders);
            }
        }
        writer.end_entity();
    }
    return exported_file::from(writer, std::move(dropped));
}

template <class Schema>
exported_file export_file(const scene<Schema>& source, json_limits limits = {}) {
    return export_state(saved_state{core_of(source)}, limits);
}

template <class Schema>
exported_file export_file(const prefab<Schema>& source, json_limits limits = {}) {
    const entity_batch* const batch = prefab_access<Schema>::batch_of(source);
    if (batch == nullptr) {
        return {io_result::failure("the prefab is empty; capture an entity first"), {}};
    }
    return export_batch(*batch, schema_layout<Schema>::layout,
                        stored_types<Schema>(typename schema<Schema>::components{}), limits);
}

}  // namespace recs::detail
