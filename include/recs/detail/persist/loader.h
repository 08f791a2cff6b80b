// Loads a save in two passes: check() finds every fault, and only then apply() touches the scene.
#pragma once

#include <algorithm>
#include <cstddef>
#include <istream>
#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/resource_copies.h"
#include "recs/detail/persist/save_contents.h"
#include "recs/detail/scene/lifecycle.h"

namespace recs::detail {

struct held_word {
    std::size_t w;
    word bits;
    component_id component;
};

// A component may have been moved under a parent since the save. This gives each parent the slots of
// its children, and refuses a slot that two siblings hold.
inline bool complete_hierarchies(frame_reader& in, scene_tables tables,
                                 std::vector<std::vector<held_word>>& held) {
    for (component_id parent = tables.layout->components; parent-- != 0;) {
        std::vector<held_word> below;
        for (component_id c = parent + 1; c != tables.row(parent).subtree_end;
             c = tables.row(c).subtree_end) {
            for (const held_word& each : held[c]) {
                below.push_back({each.w, each.bits, c});
            }
        }
        std::sort(below.begin(), below.end(), [](const held_word& a, const held_word& b) {
            return std::pair{a.w, a.component} < std::pair{b.w, b.component};
        });
        for (auto first = below.begin(), next = first; first != below.end(); first = next) {
            word taken = 0;
            for (; next != below.end() && next->w == first->w; taken |= next++->bits) {
                // A child's own entries may overlap, since its children add to them.
                const auto rival = std::find_if(first, next, [&](const held_word& each) {
                    return each.component != next->component && (each.bits & next->bits) != 0;
                });
                if (rival != next) {
                    return in.refuse("the entity at index " +
                                     std::to_string(next->w * word_bits + lowest(rival->bits & next->bits)) +
                                     " has both '" + tables.row(rival->component).name + "' and '" +
                                     tables.row(next->component).name + "', which are siblings");
                }
            }
            held[parent].push_back({first->w, taken, parent});
        }
    }
    return true;
}

template <class Schema>
class loader {
public:
    loader(scene_core<Schema> scene, std::istream& stream) : scene_{scene}, in_{stream} {}

    [[nodiscard]] const std::string& error() const { return in_.error(); }
    [[nodiscard]] std::vector<std::string>& dropped() { return dropped_; }

    bool check() {
        if (!in_.ok() || !contents_.read(in_, scene_.tables())) {
            return false;
        }
        for_each_saved(components{}, [&]<class C>(std::type_identity<C>) { check_component<C>(); });
        for_each_saved(resources{}, [&]<class R>(std::type_identity<R>) {
            require_portable<R>();
            if (saved_section* const section = claim<R>(contents_.resources)) {
                in_.seek(section->values);
                converter{in_, dropped_}.read(*section, resource_in<R>(*resources_));
            }
        });
        for (const auto* sections : {&contents_.components, &contents_.resources}) {
            for (const saved_section& section : *sections) {
                if (!section.wanted) {
                    dropped_.push_back(section.name);
                }
            }
        }
        return in_.ok() && complete_hierarchies(in_, scene_.tables(), held_);
    }

    void apply() {
        const scene_tables tables = scene_.tables();
        lifecycle{scene_}.drop_commands();
        scene_.state().dropped_creates = contents_.dropped_creates;
        contents_.replace_slots(in_, tables);
        for (component_id c = 0; c != tables.layout->components; ++c) {
            column{tables, c}.refresh();
            for (const held_word& each : held_[c]) {
                add_presence(tables, c, each.w, each.bits);
            }
        }
        for_each_saved(components{}, [&]<class C>(std::type_identity<C>) { apply_component<C>(); });
        for_each_saved(resources{}, [&]<class R>(std::type_identity<R>) {
            scene_.template resource<R>() = std::move(resource_in<R>(*resources_));
        });
    }

private:
    using components = typename schema<Schema>::components;
    using resources = typename schema<Schema>::resources;

    template <class Stored>
    static saved_section* claim(std::deque<saved_section>& sections) {
        saved_section* const found = find_named(std::span{shape<Stored>::recs_names}.subspan(1), sections);
        if (found != nullptr) {
            found->wanted = true;
        }
        return found;
    }

    template <class C>
    [[nodiscard]] bool is_unchanged(const saved_section& section) const {
        return section.description == type_describer::describe(scene_.template default_value<C>());
    }

    template <class C>
    void check_component() {
        require_portable<C>();
        constexpr component_id c = id_of<Schema, C>();
        saved_section* const section = sections_[c] = claim<C>(contents_.components);
        if (section == nullptr) {
            return;
        }
        const bool unchanged = is_unchanged<C>(*section);
        in_.seek(section->values);
        read_words(in_, [&](std::size_t w) {
            const word bits = in_.get<word>();
            if (bits == 0 || !check_capacity(in_, scene_.tables(), w, bits)) {
                return;
            }
            held_[c].push_back({w, bits, c});
            const std::size_t start = in_.position();
            if (section->slot_size() == 0 || (unchanged && all_fit<C>(*section, population(bits)))) {
                return;
            }
            in_.seek(start);
            C scratch = scene_.template default_value<C>();
            for_each_bit(bits, w, [&](std::size_t) { converter{in_, dropped_}.read(*section, scratch); });
        });
    }

    // For a component of floats and handles the loop compiles to nothing.
    template <class C>
    bool all_fit(const saved_section& section, std::size_t count) {
        decoder values{in_.take(count * section.slot_size())};
        for (C scratch = scene_.template default_value<C>(); count != 0; --count) {
            values.decode(scratch);
        }
        return values.fitted;
    }

    template <class C>
    void apply_component() {
        saved_section* const section = sections_[id_of<Schema, C>()];
        if (std::is_empty_v<C> || section == nullptr || section->slot_size() == 0) {
            return;
        }
        const bool unchanged = is_unchanged<C>(*section);
        in_.seek(section->values);
        read_words(in_, [&](std::size_t w) {
            const word bits = in_.get<word>();
            if (bits == 0) {
                return;
            }
            C* const row = &scene_.template slot<C>(w * word_bits);
            if (!unchanged) {
                for_each_bit(bits, 0,
                             [&](std::size_t i) { converter{in_, dropped_}.read(*section, row[i]); });
                return;
            }
            decoder values{in_.take(population(bits) * section->slot_size())};
            if (bits == all_bits) {
                for (std::size_t i = 0; i < word_bits; ++i) {
                    values.decode(row[i]);
                }
            } else {
                for_each_bit(bits, 0, [&](std::size_t i) { values.decode(row[i]); });
            }
        });
    }

    scene_core<Schema> scene_;
    frame_reader in_;
    save_contents contents_;
    std::vector<std::string> dropped_;
    // By component.
    std::vector<saved_section*> sections_ = std::vector<saved_section*>(components::size);
    std::vector<std::vector<held_word>> held_ = std::vector<std::vector<held_word>>(components::size);
    std::unique_ptr<resource_copies<resources>> resources_ = std::make_unique<resource_copies<resources>>();
};

}  // namespace recs::detail
