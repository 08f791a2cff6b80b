// The links in a save: a count, and for each its name, whether it is a tree, and its holders in order.
//
// What a save promises must hold, or it is refused. A component that was not yet a link, or a link that was
// not yet a tree or had another field as its target, promised less, and loses only those links that cannot be
// made.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "recs/detail/base/find_cycle.h"
#include "recs/detail/base/index_map.h"
#include "recs/detail/base/sorting.h"
#include "recs/detail/persist/saved_entry.h"
#include "recs/detail/scene/core.h"

namespace recs::detail {

template <class Schema>
struct links_part<Schema>::saver {
    static void check(save_report&, scene_tables) {}

    static void write(section_writer& out, scene_tables tables) {
        std::uint32_t count = 0;
        for_each_saved_link<Schema>(tables, [&](link_table) { ++count; });
        out.begin_section(links_section, false);
        out.put(count);
        for_each_saved<Schema>(typename schema<Schema>::components{}, [&]<class C>(std::type_identity<C>) {
            if constexpr (is_link_of<Schema, C>) {
                write_link(out, saved_names<Schema, C>()[0], link_table::of(tables, id_of<Schema, C>()));
            }
        });
    }

private:
    static void write_link(section_writer& out, const char* name, link_table link) {
        out.put_text(name);
        out.put(static_cast<std::uint8_t>(link.row().is_tree()));
        out.put(present_count(link.tables(), link.row().component));
        link.for_each_holder([&](index holder) { out.put(holder); });
    }
};

class link_loader {
public:
    void read(load_context& context, scene_tables) {
        frame_reader& in = context.in;
        if (!context.sections.open(link_tables::links_section)) {
            return;
        }
        for (auto left = in.get<std::uint32_t>(); left != 0 && in.ok(); --left) {
            saved_link& added = saved_.add(in.memory());
            added.name = in.get_text();
            added.is_tree = in.get<std::uint8_t>() != 0;
            added.count = in.get<index>();
            added.position = in.position();
            in.skip(std::uint64_t{added.count} * sizeof(index));
        }
    }

    void check(load_context& context, scene_tables) const {
        index_map places;
        for (index place = 0; place != context.created.size(); ++place) {
            places[context.created[place].index()] = place;
        }
        for (loaded_link& link : context.links) {
            if (const saved_link* const saved = find(link); saved != nullptr && context.in.ok()) {
                put_in_order(context.in, *saved, link) && check_targets(context, places, link) &&
                    (!saved->is_tree || check_cycles(context.in, link));
            } else {
                // They were read in slot order, which is another if either schema is packed.
                merge_sort(link.holders.begin(), link.holders.end(),
                           [](const auto& a, const auto& b) { return a.own < b.own; });
            }
        }
    }

    // Occupancy has been rebuilt.
    void apply(load_context& context, scene_tables tables) const {
        clear_links(tables);
        // Links are dropped last, so that one which is all that keeps its holder alive does not depend on
        // order.
        arena_list<refused_link> refused;
        for_each_link(tables, [&](link_table link) {
            loaded_link& loaded = context.links[link.row().component];
            const saved_link* const saved = find(loaded);
            const bool is_checked = saved != nullptr && (saved->is_tree || !link.row().is_tree());
            for (const auto [own, target] : loaded.holders) {
                const std::size_t slot = order{tables}.slot_of(own);
                if (is_checked || link.accepts(own, target)) {
                    link.attach(slot);
                } else {
                    refused.add(context.in.memory(), {link.row().component, slot});
                    ++loaded.dropped;
                }
            }
        });
        for (const auto& [c, slot] : refused) {
            lost<all_but(watchers | link_rings | packing_turnover)>(tables, tables.flip_counts(), c,
                                                                    one_slot{slot});
        }
    }

private:
    struct saved_link {
        std::string_view name;
        bool is_tree = false;
        index count = 0;
        std::size_t position = 0;
    };

    struct refused_link {
        component_id component;
        std::size_t slot;
    };

    [[nodiscard]] const saved_link* find(const loaded_link& link) const {
        for (const saved_link& each : saved_) {
            if (link.name_in_save != nullptr && each.name == *link.name_in_save) {
                return &each;
            }
        }
        return nullptr;
    }

    static void list_holders(const loaded_link& link, index_map& places) {
        for (index place = 0; place != link.holders.size(); ++place) {
            places[link.holders[place].own] = place;
        }
    }

    static bool put_in_order(frame_reader& in, const saved_link& saved, loaded_link& link) {
        index_map places;
        list_holders(link, places);
        arena_list<loaded_link::holder> ordered;
        in.seek(saved.position);
        for (index i = 0; i != saved.count; ++i) {
            const auto own = in.get<index>();
            if (places.find(own) == no_index) {
                break;
            }
            ordered.add(in.memory(), link.holders[std::exchange(places[own], no_index)]);
        }
        if (ordered.size() != saved.count || ordered.size() != link.holders.size()) {
            return in.malformed("the order of a link does not list each of its holders once");
        }
        link.holders.release(in.memory());
        link.holders = ordered;
        return true;
    }

    static bool check_targets(load_context& context, const index_map& places, const loaded_link& link) {
        for (const auto [own, target] : link.holders) {
            if (const index place = places.find(target.index());
                place == no_index || context.created[place] != target) {
                return refuse(context.in, link.name,
                              {"the entity at index ", own, " links to one that is not alive"});
            }
        }
        return true;
    }

    static bool check_cycles(frame_reader& in, const loaded_link& link) {
        index_map places;
        list_holders(link, places);
        arena scratch;
        arena_list<index> parents;
        parents.add_many(scratch, link.holders.size());
        for (std::size_t i = 0; i != parents.size(); ++i) {
            parents[i] = places.find(link.holders[i].target.index());
        }
        const std::size_t found = find_cycle({parents.begin(), parents.size()});
        return found == nowhere ||
               refuse(in, link.name,
                      {"the entity at index ", link.holders[found].own, " is its own ancestor"});
    }

    arena_list<saved_link> saved_;
};

template <class Schema>
class links_part<Schema>::loader : public link_loader {};

}  // namespace recs::detail
