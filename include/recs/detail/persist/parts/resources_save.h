// The resources in a save: a count, and for each its name, its type and its value.
#pragma once

#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/parts/resource_copies.h"
#include "recs/detail/persist/saved_section.h"

namespace recs::detail {

template <class Schema>
struct resources_part<Schema>::saver {
    using types = typename schema<Schema>::resources;

    static void check(save_report& report, scene_core<Schema> scene) {
        for_each_saved(types{}, [&]<class R>(std::type_identity<R>) {
            size_counter counter;
            encode_stored<nans::kept>(counter, scene.template resource<R>());
            if (counter.deepest > deepest_vectors) {
                report.refusal = "'" + std::string(saved_names<R>()[0]) + "' nests vectors more than " +
                                 std::to_string(deepest_vectors) + " deep";
            }
        });
    }

    static void write(frame_writer& out, scene_core<Schema> scene) {
        out.put(count_saved(types{}));
        for_each_saved(types{}, [&]<class R>(std::type_identity<R>) {
            write_heading(out, scene.template resource<R>());
            encode_stored<nans::kept>(out, scene.template resource<R>());
        });
    }
};

template <class Schema>
class resources_part<Schema>::loader {
public:
    void read(load_context& context, scene_tables) {
        sections_.read(context.in, [&](const saved_section& section) { skip_value(context.in, section); });
    }

    void check(load_context& context, scene_tables) {
        for_each_saved(types{}, [&]<class R>(std::type_identity<R>) {
            require_portable<R>();
            if (saved_section* const section = sections_.claim(saved_names<R>())) {
                context.in.seek(section->values);
                converter{context.in, context.dropped_fields}.read(*section, resource_in<R>(*loaded_));
            }
        });
        sections_.list_unclaimed(context.dropped_types);
    }

    void apply(load_context&, scene_core<Schema> scene) {
        for_each_saved(types{}, [&]<class R>(std::type_identity<R>) {
            scene.template resource<R>() = std::move(resource_in<R>(*loaded_));
        });
    }

private:
    using types = typename schema<Schema>::resources;

    saved_sections sections_;
    // On the heap, because a resource may be larger than the stack.
    std::unique_ptr<resource_copies<types>> loaded_ = std::make_unique<resource_copies<types>>();
};

}  // namespace recs::detail
