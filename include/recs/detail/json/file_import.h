// Reads a whole file, and only then changes the scene or the prefab.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "recs/detail/json/json_sources.h"
#include "recs/detail/prefab/spawner.h"
#include "recs/io_result.h"
#include "recs/prefab.h"

namespace recs::detail {

template <class Schema>
void assign_resources([[maybe_unused]] scene_core<Schema> scene, const boxed_values& values,
                      [[maybe_unused]] const handle_map& handles) {
    for (const boxed_value& box : values) {
        component_id place = 0;
        for_each_type(typename schema<Schema>::resources{}, [&]<class R>(std::type_identity<R>) {
            if constexpr (stored_as<Schema, R>::saved) {
                static_assert(std::is_move_assignable_v<R>,
                              "recs: read_json assigns to this resource, and it cannot be assigned; "
                              "make it movable, or " RECS_LEAVE_IT_OUT);
                if (place == box.component) {
                    R& value = *static_cast<R*>(box.object);
                    handle_fields<R>::rewrite(value, handles);
                    scene.template resource<R>() = std::move(value);
                }
            }
            ++place;
        });
    }
}

template <class Schema, class Source>
io_result import_file(scene<Schema>& target, Source& source, json_limits limits = {}) {
    const scene_core<Schema> core = core_of(target);
    core.check_idle("read_json");
    file_reader reader{list<Schema>{}, file_reader::destination::scene, target.capacity() - target.size()};
    read_context& context = reader.context();
    if (!feed(reader, source, limits) || !reader.finish()) {
        return io_result::failure(context.error());
    }
    // First, since they take memory.
    std::vector<entity> made(reader.entity_count());
    std::vector<entity> named(context.names.positions.size());
    const auto before_hooks = [&](const handle_map& handles) {
        assign_resources(core, reader.resources, handles);
    };
    if (!spawner<Schema>::move_in(core, *reader.batch, made, before_hooks)) {
        reader.fail_for_room();
        return io_result::failure(context.error());
    }
    for (std::size_t number = 0; number != named.size(); ++number) {
        named[number] = made[context.names.positions[number]];
    }
    return io_result{std::move(context.names.table), std::move(named)};
}

template <class Schema, class Source>
io_result import_file(prefab<Schema>& target, Source& source, json_limits limits = {}) {
    file_reader reader{list<Schema>{}, file_reader::destination::prefab, schema<Schema>::capacity};
    if (!feed(reader, source, limits) || !reader.finish()) {
        return io_result::failure(reader.context().error());
    }
    target = prefab_access<Schema>::make(std::move(reader.batch));
    return io_result::success({});
}

}  // namespace recs::detail
