// Loads a save through its state parts: check() finds every fault, and only then apply() touches the scene.
#pragma once

#include <istream>
#include <string_view>

#include "recs/detail/persist/save_context.h"
#include "recs/detail/persist/staged_values.h"
#include "recs/detail/scene/handle_rewrites.h"

namespace recs::detail {

template <class Part>
struct part_loader {
    typename Part::loader value;
};

template <class Schema, class Parts = parts_of<Schema>>
class scene_loader;

template <class Schema, class... Parts>
class scene_loader<Schema, list<Parts...>> : part_loader<Parts>... {
public:
    scene_loader(scene_core<Schema> scene, std::istream& stream) : scene_{scene}, context_{stream} {
        if constexpr (has_links<Schema>) {
            context_.links.add_many(context_.in.memory(), schema_layout<Schema>::components);
        }
    }

    // The whole file's structure comes first, so that a damaged one is never blamed on the schema.
    bool check() {
        frame_reader& in = context_.in;
        context_.order.read(in, context_.sections, scene_);
        ((in.ok() ? part_loader<Parts>::value.read(context_, scene_) : void()), ...);
        context_.sections.finish(context_.dropped_sections);
        ((in.ok() ? part_loader<Parts>::value.check(context_, scene_) : void()), ...);
        return in.ok();
    }

    void apply() {
        handle_rewrites<Schema>::abandon(scene_);
        staged_values staged{scene_.tables()};
        (staged.take_from(part_loader<Parts>::value, scene_), ...);
        replace_state(scene_.tables(), [&] { (part_loader<Parts>::value.apply(context_, scene_), ...); });
        (finish(part_loader<Parts>::value), ...);
    }

    [[nodiscard]] std::string_view error() const { return context_.in.error(); }

    // What the save has and the schema lacks.
    [[nodiscard]] RECS_NOINLINE text_list dropped() {
        text_list all;
        for (const text_list* const some :
             {&context_.dropped_fields, &context_.dropped_types, &context_.dropped_sections}) {
            for (const std::string_view name : *some) {
                all.add(context_.in.memory(), {name});
            }
        }
        return all;
    }

    // Only apply() finds these. False if there are none.
    bool add_dropped_links(text_list& dropped) {
        const std::size_t before = dropped.size();
        for (const loaded_link& link : context_.links) {
            if (link.dropped != 0) {
                dropped.add(context_.in.memory(),
                            {link.dropped, link.dropped == 1 ? " link of " : " links of ", link.name});
            }
        }
        return dropped.size() != before;
    }

private:
    void finish([[maybe_unused]] auto& part) {
        if constexpr (requires { part.finish(scene_); }) {
            part.finish(scene_);
        }
    }

    scene_core<Schema> scene_;
    load_context context_;
};

}  // namespace recs::detail
