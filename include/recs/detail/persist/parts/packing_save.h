// A packed scene in a save: its order, and how far its sorting has got, so that it goes on moving alike.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "recs/detail/persist/saved_entry.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/scene/parts/packing.h"
#include "recs/detail/storage/layout_builder.h"

namespace recs::detail {

// Differs once the components that count for kinds are others, or in another order.
template <class Schema>
std::uint64_t digest_of_counted(scene_core<Schema>) {
    std::uint64_t digest = 0;
    for_each_saved<Schema>(typename schema<Schema>::components{}, [&]<class C>(std::type_identity<C>) {
        if (const std::string_view name = saved_names<Schema, C>()[0];
            scene_core<Schema>::rows[id_of<Schema, C>()].counts_for_kinds()) {
            digest = xxh64(reinterpret_cast<const std::byte*>(name.data()), name.size(), digest);
        }
    });
    return digest;
}

inline std::uint32_t number_counted(scene_tables tables) {
    std::uint32_t count = 0;
    for (component_id c = 0; c != tables.layout->components; ++c) {
        count += tables.row(c).counts_for_kinds() ? 1U : 0U;
    }
    return count;
}

struct packing_part::saver {
    static void check(save_report&, scene_tables) {}

    static void write(section_writer& out, auto scene) {
        saved_order::write(out, scene.tables());
        out.begin_section("packing", false);
        out.put(digest_of_counted(scene));
        write_turnover(out, scene.tables());
        write_round(out, scene.state().packing);
    }

private:
    static void write_turnover(frame_writer& out, scene_tables tables) {
        out.put(tables.layout->capacity);
        out.put(tables.births_and_deaths());
        out.put(number_counted(tables));
        for (component_id c = 0; c != tables.layout->components; ++c) {
            if (tables.row(c).counts_for_kinds()) {
                out.put(static_cast<std::uint8_t>(tables.packing_of(c).judged));
                out.put(tables.packing_of(c).came);
                out.put(tables.packing_of(c).went);
                out.put(static_cast<std::uint8_t>(tables.packing_of(c).key_term != 0));
                out.put(turnover{tables}.recent(c).sets);
                out.put(turnover{tables}.recent(c).resets);
            }
        }
    }

    static void write_round(frame_writer& out, const packer& packing) {
        const packer::progress& now = packing.now;
        out.put(static_cast<std::uint8_t>(now.phase));
        out.put(now.ticks);
        out.put(now.changes);
        out.put(now.waste);
        if (now.phase == packer::phase::idle) {
            return;
        }
        out.put(now.next_word);
        out.put(static_cast<std::uint32_t>(packing.counted.kinds.size()));
        for (std::size_t kind = 0; kind != packing.counted.kinds.size(); ++kind) {
            out.put(packing.counted.kinds[kind].key);
            out.put(packing.counted.kinds[kind].entities);
            out.put(now.phase == packer::phase::moving ? packing.moves.filled[kind] : index{0});
        }
        out.put(static_cast<std::uint32_t>(packing.counted.runs.size()));
        for (const census::led_run& led : packing.counted.runs) {
            out.put(led.run);
            out.put(led.kind);
            out.put(led.lead);
            out.put(led.span);
        }
    }
};

// Without the section, or under another capacity or other components, the scene starts judging afresh.
class packing_part::loader {
public:
    void read(load_context& context, auto scene) {
        const scene_tables tables = scene.tables();
        frame_reader& in = context.in;
        if (context.order.goes_by_index() || !context.sections.open("packing")) {
            return;
        }
        const bool same_components = in.get<std::uint64_t>() == digest_of_counted(scene);
        const auto capacity = in.get<index>();
        births_and_deaths_ = in.get<std::uint64_t>();
        for (auto left = in.get<std::uint32_t>(); left != 0 && in.ok(); --left) {
            components_.add(in.memory(), {static_cast<standing>(in.get<std::uint8_t>()),
                                          in.get<std::uint8_t>(),
                                          in.get<std::uint8_t>(),
                                          in.get<std::uint8_t>() != 0,
                                          {in.get<std::uint64_t>(), in.get<std::uint64_t>()}});
            require(in, components_.end()[-1].judged <= standing::shaken);
        }
        read_round(in, capacity);
        fits_ = in.ok() && same_components && capacity == tables.layout->capacity &&
                components_.size() == number_counted(tables);
        if (fits_ && packing_.now.phase == packer::phase::moving) {
            packing_.moves.start(*tables.layout, packing_.counted);
            packing_.moves.filled = filled_;
        }
    }

    static void check(load_context&, scene_tables) {}

    void apply(load_context& context, auto scene) const {
        const scene_tables tables = scene.tables();
        context.order.apply(tables);
        scene.state().forget_progress(tables);
        if (!fits_) {
            return;
        }
        tables.births_and_deaths() = births_and_deaths_;
        const saved_component* next = components_.begin();
        for (component_id c = 0; c != tables.layout->components; ++c) {
            if (tables.row(c).counts_for_kinds()) {
                tables.packing_of(c) = {.judged = next->judged, .came = next->came, .went = next->went};
                set_sorted_by(tables, c, next->sorted);
                turnover{tables}.set_recent(c, next++->recent);
            }
        }
        scene.state().packing = packing_;
    }

private:
    struct saved_component {
        standing judged;
        std::uint8_t came, went;
        bool sorted;
        flip_count recent;
    };

    static void require(frame_reader& in, bool condition) {
        if (!condition) {
            in.malformed("its record of packing is impossible");
        }
    }

    void read_round(frame_reader& in, index capacity) {
        packer::progress& now = packing_.now;
        now.phase = static_cast<packer::phase>(in.get<std::uint8_t>());
        now.ticks = in.get<std::uint8_t>();
        now.changes = in.get<std::uint64_t>();
        now.waste = in.get<std::uint64_t>();
        require(in, now.phase <= packer::phase::moving && now.ticks < window_ticks);
        if (now.phase == packer::phase::idle) {
            return;
        }
        now.next_word = in.get<index>();
        census& counted = packing_.counted;
        counted.clear();
        const auto kinds = in.get<std::uint32_t>();
        std::uint64_t entities = 0;
        for (std::size_t kind = 0; kind != kinds && in.ok(); ++kind) {
            const auto key = in.get<std::uint64_t>();
            require(in, kind == census::other_kinds || counted.find_or_add(key) == kind);
            entities += counted.kinds[counted.kinds.size() - 1].entities = in.get<index>();
            *filled_.extend(1) = in.get<index>();
        }
        require(in, kinds != 0 && entities <= capacity);
        std::uint64_t lowest_run = 0;
        for (auto left = in.get<std::uint32_t>(); left != 0 && in.ok(); --left) {
            const census::led_run led{in.get<index>(), in.get<std::uint16_t>(), in.get<std::uint16_t>(),
                                      in.get<std::uint16_t>()};
            require(in, led.run >= lowest_run && led.kind < kinds);
            lowest_run = std::uint64_t{led.run} + 1;
            *counted.runs.extend(1) = led;
        }
        // The census has yet to add the runs from its next word on.
        const std::size_t run_words = layout_builder::run_words_for(capacity);
        require(in, now.phase == packer::phase::moving || lowest_run <= now.next_word / run_words);
    }

    bool fits_ = false;
    std::uint64_t births_and_deaths_ = 0;
    arena_list<saved_component> components_;
    packer packing_;
    buffer<index> filled_;
};

}  // namespace recs::detail
