// The resources in a save: a count, and for each its name, its type and its value.
#pragma once

#include <type_traits>
#include <utility>

#include "recs/detail/base/scratch_value.h"
#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/parts/resource_copies.h"
#include "recs/detail/persist/saved_entry.h"

namespace recs::detail {

template <class Schema>
struct resources_part<Schema>::saver {
    using types = typename schema<Schema>::resources;

    static void check(save_report& report, scene_core<Schema> scene) {
        for_each_saved<Schema>(types{}, [&]<class R>(std::type_identity<R>) {
            const R& value = scene.template resource<R>();
            size_counter counter;
            encode_stored<purpose::save>(counter, value);
            check_limits(report, saved_names<Schema, R>()[0], type_describer::describe(report.memory, value),
                         counter);
        });
    }

    static void write(section_writer& out, scene_core<Schema> scene) {
        out.begin_section("resources", true);
        out.put(count_saved<Schema>(types{}));
        for_each_saved<Schema>(types{}, [&]<class R>(std::type_identity<R>) {
            write_heading<Schema>(out, scene.template resource<R>());
            encode_stored<purpose::save>(out, scene.template resource<R>());
        });
    }
};

template <class Schema>
class resources_part<Schema>::loader {
public:
    void read(load_context& context, scene_tables) {
        if (context.sections.require("resources")) {
            entries_.read(context.in, [&](const saved_entry& entry) { skip_value(context.in, entry); });
        }
    }

    void check(load_context& context, scene_tables) {
        for_each_saved<Schema>(types{}, [&]<class R>(std::type_identity<R>) {
            require_portable<R>();
            static_assert(std::is_move_assignable_v<R>,
                          "recs: a load assigns to this resource, and it cannot be assigned; "
                          "make it movable, or " RECS_LEAVE_IT_OUT);
            if (saved_entry* const entry = entries_.claim(saved_names<Schema, R>())) {
                context.in.seek(entry->values);
                context.values.read_stored(*entry, resource_in<R>(*loaded_));
            }
        });
        entries_.list_unclaimed(context);
    }

    void apply(load_context&, scene_core<Schema> scene) {
        for_each_saved<Schema>(types{}, [&]<class R>(std::type_identity<R>) {
            scene.template resource<R>() = std::move(resource_in<R>(*loaded_));
        });
    }

private:
    using types = typename schema<Schema>::resources;

    saved_entries entries_;
    scratch_value<resource_copies<Schema>> loaded_;
};

}  // namespace recs::detail
