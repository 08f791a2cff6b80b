// Loads a save through its state parts: check() finds every fault, and only then apply() touches the scene.
#pragma once

#include <algorithm>
#include <istream>
#include <string>
#include <vector>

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
        context_.links.resize(has_links<Schema> ? schema_layout<Schema>::components : 0);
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

    [[nodiscard]] const std::string& error() const { return context_.in.error(); }

    // Only apply() finds these.
    [[nodiscard]] bool has_dropped_links() const {
        return std::any_of(context_.links.begin(), context_.links.end(),
                           [](const loaded_link& each) { return each.dropped != 0; });
    }

    [[nodiscard]] std::vector<std::string> dropped() const {
        std::vector<std::string> all = context_.dropped_fields;
        all.insert(all.end(), context_.dropped_types.begin(), context_.dropped_types.end());
        all.insert(all.end(), context_.dropped_sections.begin(), context_.dropped_sections.end());
        for (const loaded_link& link : context_.links) {
            if (const std::size_t count = link.dropped; count != 0) {
                all.push_back(std::to_string(count) + (count == 1 ? " link of " : " links of ") + link.name);
            }
        }
        return all;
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
