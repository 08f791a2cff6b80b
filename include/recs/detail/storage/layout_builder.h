// Places each table of layout.h in a scene's reservation, at compile time.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "recs/detail/base/bit_tree.h"
#include "recs/detail/base/pages.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

class layout_builder {
public:
    constexpr layout_builder(index capacity, bool packed, const component_row* rows,
                             component_id components) {
        layout_.capacity = capacity;
        layout_.packed = packed;
        layout_.components = components;
        layout_.rows = rows;
        for (component_id c = 0; c < components; ++c) {
            layout_.has_managed = layout_.has_managed || rows[c].policy.is_managed();
        }
        layout_.words = words_for(capacity);
        layout_.chunks = words_for(layout_.words);
        layout_.regions = words_for(layout_.chunks);
        layout_.type_words = words_for(components);
        layout_.run_words = run_words_for(capacity);
        layout_.runs = (layout_.words + layout_.run_words - 1) / layout_.run_words;
    }

    // Long runs stream well, but a small scene needs enough of them to go round.
    static constexpr std::size_t run_words_for(index capacity) {
        const std::size_t chunks = words_for(words_for(capacity));
        return chunks >= word_bits ? word_bits : std::bit_floor(chunks == 0 ? 1 : chunks);
    }

    // Before build(). See storage/records.h.
    constexpr void add_watch(watch_row row, watch_layout* watches, column_layout* columns) {
        const std::uint32_t added = layout_.watch_count++;
        watches[added] = {row, std::exchange(columns[row.component].first_watch, added)};
        if (row.looks_for == watch::removed) {
            watches[added].next_removal = std::exchange(layout_.first_removal, added);
        }
    }

    // Before build().
    constexpr void add_link(link_row row, link_layout* links, column_layout* columns) {
        columns[row.component].link = layout_.link_count;
        links[layout_.link_count++] = {row};
    }

    constexpr scene_layout build(column_layout* columns, link_layout* links, std::size_t other_records) {
        place_small_tables(columns);
        name_for_kinds(columns);
        place_large_tables();
        place_leftovers(columns);
        if (layout_.packed) {
            place_packing();
        }
        std::size_t records = 2 * std::size_t{layout_.watch_count} + other_records;
        if (layout_.link_count != 0) {
            place_links(links, records);
        }
        if (records != 0) {
            layout_.records = take_staggered(records * layout_.presence_stride);
        }
        layout_.tables_end = next_;
        for (component_id c = 0; c < layout_.components; ++c) {
            const storage_policy& policy = layout_.rows[c].policy;
            columns[c].data =
                policy.is_tag()
                    ? columns[c].placeholder
                    : take_staggered(std::uint64_t{layout_.capacity} * policy.size(), policy.alignment());
        }
        layout_.end = next_;
        return layout_;
    }

private:
    // Arrays a power of two apart would fight over the same cache sets when swept together. An odd
    // number of lines between them goes through every set before it repeats one.
    static constexpr std::uint64_t stagger = 5 * cache_line;

    [[nodiscard]] constexpr std::uint64_t slots() const { return std::uint64_t{layout_.words} * word_bits; }

    // A whole word in one block makes a component quicker to add, and up to this size it wastes little.
    static constexpr std::size_t largest_word_block = 4 * pages::smallest_size;

    static constexpr std::size_t slots_in_block(std::size_t size) {
        const std::size_t fewest = size <= largest_word_block / word_bits ? word_bits : 1;
        const std::size_t per_page = std::bit_floor(pages::smallest_size / size);
        return per_page < fewest ? fewest : per_page;
    }

    constexpr void place_small_tables(column_layout* columns) {
        layout_.totals = take(sizeof(slot_totals));
        layout_.flip_counts = take(sizeof(flip_count) * (layout_.components + 1));
        layout_.kinds = take(sizeof(kind) * kind_limit);
        for (component_id c = 0; c < layout_.components; ++c) {
            const storage_policy& policy = layout_.rows[c].policy;
            const std::size_t size = policy.is_tag() ? policy.alignment() : policy.size();
            const std::size_t block = slots_in_block(size);
            columns[c].block_shift = static_cast<unsigned>(lowest(block));
            columns[c].default_value = take(size, policy.alignment());
            columns[c].placeholder = take(size, policy.alignment());
            columns[c].touched = take(policy.is_tag() ? 0 : (slots() + block - 1) / block, 1);
        }
        layout_.chunk_types = take(std::uint64_t{layout_.chunks} * layout_.type_words * sizeof(word));
        layout_.chunk_history = take(layout_.chunks);
        layout_.region_history = take(words_for(layout_.regions) * sizeof(word));
    }

    // By its place among those that count, so that the others have no say in any key.
    constexpr void name_for_kinds(column_layout* columns) const {
        std::uint64_t counted = 0;
        for (component_id c = 0; c < layout_.components; ++c) {
            columns[c].kind_term = layout_.rows[c].counts_for_kinds() ? mix(++counted) : 0;
        }
    }

    constexpr void place_large_tables() {
        const std::uint64_t levels = (layout_.regions + layout_.chunks + layout_.words) * sizeof(word);
        // An odd number of lines, so that the same word of many components spreads over the cache.
        layout_.presence_stride = ((levels + cache_line - 1) / cache_line | 1U) * cache_line;
        layout_.presence = take(layout_.presence_stride * layout_.components);
        layout_.pending = take_staggered(levels);
        layout_.created = take_staggered(layout_.words * sizeof(word));
        layout_.uncreated = take_staggered(layout_.words * sizeof(word));
        layout_.spent = take_staggered(layout_.words * sizeof(word));
        layout_.owners = take(layout_.words);
        const std::uint64_t tree = bit_tree_words(layout_.words) * sizeof(word);
        layout_.full_words = take(tree);
        layout_.occupied_words = take(tree);
        layout_.occupied_runs = take(bit_tree_words(layout_.runs) * sizeof(word));
        layout_.open_words = take(tree * kind_limit);
        layout_.generations = take_staggered(slots() * sizeof(std::uint32_t));
    }

    constexpr void place_leftovers(column_layout* columns) {
        bool any = false;
        for (component_id c = 0; c < layout_.components; ++c) {
            if (layout_.rows[c].keeps_absent_data()) {
                columns[c].leftovers = take_staggered((layout_.chunks + layout_.words) * sizeof(word));
                any = true;
            }
        }
        layout_.leftover_types =
            take_staggered(any ? std::uint64_t{layout_.words} * layout_.type_words * sizeof(word) : 0);
        layout_.leftover_counts = take_staggered(any ? layout_.words * sizeof(std::uint16_t) : 0);
    }

    constexpr void place_packing() {
        layout_.births_and_deaths = take(sizeof(std::uint64_t));
        layout_.packing = take(sizeof(component_packing) * layout_.components);
        layout_.order_by_index = take_staggered(slots() * sizeof(index));
        layout_.order_by_slot = take_staggered(slots() * sizeof(index));
    }

    constexpr void place_links(link_layout* links, std::size_t& records) {
        layout_.doomed = take_staggered(layout_.words * sizeof(word));
        for (link_layout* link = links; link != links + layout_.link_count; ++link) {
            link->nodes = take_staggered(slots() * sizeof(link_node));
            link->first_record = records++;
            if (link->orders_visits()) {
                link->totals = take(sizeof(round_totals));
                link->rounds = take_staggered(slots() * sizeof(index));
                records += 1 + deep_round;
            }
        }
    }

    constexpr std::uint64_t take(std::uint64_t bytes, std::uint64_t alignment = cache_line) {
        const std::uint64_t first = (next_ + alignment - 1) / alignment * alignment;
        next_ = first + bytes;
        return first;
    }

    constexpr std::uint64_t take_staggered(std::uint64_t bytes, std::uint64_t alignment = 1) {
        next_ += stagger;
        return take(bytes, alignment > cache_line ? alignment : cache_line);
    }

    scene_layout layout_;
    std::uint64_t next_ = 0;
};

}  // namespace recs::detail
