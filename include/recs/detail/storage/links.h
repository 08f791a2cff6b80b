// Who holds a link to each entity: a ring of its holders, in the order in which they were linked.
//
//   target.first --> holder <--> holder <--> holder
//                      ^-----------------------^
//
// It all goes by index, which a move does not change. Invariants: an index is in a ring exactly while it
// holds the link, and the ring is that of the handle in its value. A target is a created slot. The link's
// record has a bit for each index with holders, and its upper levels cover every word of nodes that are not
// all zero.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/storage/column.h"
#include "recs/detail/storage/records.h"
#include "recs/detail/storage/slots.h"

namespace recs::detail {

// The holder after this one, or no_index.
RECS_INLINE index next_holder(const link_node* nodes, index holder) {
    const link_node& own = nodes[holder];
    return own.next != nodes[own.target_plus_one - 1].first ? own.next : no_index;
}

// Goes through the entities below `top` in a tree, each before its children.
struct subtree_cursor {
    const link_node* nodes;
    index top;
    index at = top;
    index depth = 0;

    // False at the end.
    RECS_INLINE bool advance(bool enters_children) {
        index next = enters_children && nodes[at].holders != 0 ? nodes[at].first : no_index;
        for (++depth; next == no_index && at != top; --depth) {
            next = next_holder(nodes, at);
            at = nodes[at].target_plus_one - 1;
        }
        at = next;
        return next != no_index;
    }
};

class link_table {
public:
    RECS_INLINE link_table(scene_tables tables, std::size_t number) : tables_{tables}, number_{number} {}

    static RECS_INLINE link_table of(scene_tables tables, component_id c) {
        return {tables, tables.layout->columns[c].link};
    }

    [[nodiscard]] RECS_INLINE scene_tables tables() const { return tables_; }
    [[nodiscard]] RECS_INLINE const link_layout& row() const { return tables_.layout->links[number_]; }
    [[nodiscard]] RECS_INLINE link_node* nodes() const { return tables_.at<link_node>(row().nodes); }
    [[nodiscard]] RECS_INLINE record targets() const { return {tables_, row().first_record}; }

    // Reading. Those that give an index give no_index for none.

    [[nodiscard]] RECS_INLINE bool is_target(index i) const { return test_bit(targets().levels().words, i); }
    [[nodiscard]] RECS_INLINE index target_of(index holder) const {
        return nodes()[holder].target_plus_one - 1;
    }
    [[nodiscard]] RECS_INLINE index holder_count(index target) const { return nodes()[target].holders; }
    [[nodiscard]] RECS_INLINE index first_holder(index target) const {
        return holder_count(target) != 0 ? nodes()[target].first : no_index;
    }

    // The slot holds the link.
    [[nodiscard]] RECS_INLINE std::byte* value(std::size_t slot) const {
        const column values{tables_, row().component};
        return values.policy().at(values.values(), slot);
    }

    // Calls f(index), rising.
    template <class F>
    void for_each_target(F&& f) const {
        targets().for_each_word([&](std::size_t w, word bits) {
            for_each_bit(bits, w, [&](std::size_t i) { f(static_cast<index>(i)); });
        });
    }

    // Calls f(index), which leaves the links alone.
    template <class F>
    void for_each_holder(index target, F&& f) const {
        index holder = nodes()[target].first;
        for (index left = holder_count(target); left != 0; --left, holder = nodes()[holder].next) {
            f(holder);
        }
    }

    // The same for every target in turn, which is the order that saves and checksums keep.
    template <class F>
    void for_each_holder(F&& f) const {
        for_each_target([&](index target) { for_each_holder(target, f); });
    }

    // Whether the holder may be linked to the target.
    [[nodiscard]] RECS_INLINE bool accepts(index holder, entity target) const {
        return slots{tables_}.alive(target) &&
               (!row().is_tree() || target_of(holder) == target.index() ||
                (holder != target.index() &&
                 !(is_target(holder) && is_below(*this, target.index(), holder))));
    }

    // Changing. The caller sees to the component.

    // Puts a holder that is in no ring last in that of its value's target, which is alive.
    RECS_INLINE void attach(std::size_t slot) const {
        const index target = row().target_in(value(slot)).index();
        if (!is_target(target)) {
            if (const std::size_t its_slot = order{tables_}.slot_of(target);
                !slots{tables_}.is_created(its_slot)) [[unlikely]] {
                slots::adopt(tables_, its_slot);
            }
        }
        append(order{tables_}.index_of(slot), target);
        note_change(slot);
    }

    RECS_INLINE void detach(std::size_t slot) const {
        remove(order{tables_}.index_of(slot));
        note_change(slot);
    }

    // After a new value has been assigned. The same target keeps its place.
    RECS_INLINE void follow_value(std::size_t slot) const {
        if (row().target_in(value(slot)).index() != target_of(order{tables_}.index_of(slot))) {
            detach(slot);
            attach(slot);
        }
    }

    void move_to_end(index holder) const {
        const index target = target_of(holder);
        remove(holder);
        append(holder, target);
    }

    // Empties every ring.
    void clear() const {
        for_each_nonzero_word(tables_, targets().levels(), [&](std::size_t w) {
            std::memset(nodes() + w * word_bits, 0, word_bits * sizeof(link_node));
        });
        targets().clear();
        if (row().orders_visits()) {
            totals().is_kept = false;
        }
    }

    // For tree_rounds.h, where the link orders visits.

    [[nodiscard]] RECS_INLINE round_totals& totals() const { return *tables_.at<round_totals>(row().totals); }
    [[nodiscard]] RECS_INLINE record changed_slots() const { return {tables_, row().first_record + 1}; }

    // Of slots whose target, or whose entity, is another.
    RECS_INLINE void note_changes(std::size_t w, word bits) const {
        if (row().orders_visits() && totals().is_kept) {
            changed_slots().mark(w, bits);
        }
    }

private:
    RECS_INLINE void note_change(std::size_t slot) const { note_changes(slot / word_bits, bit_of(slot)); }

    RECS_INLINE void append(index holder, index target) const {
        link_node* const all = nodes();
        link_node& own = all[holder];
        own.target_plus_one = target + 1;
        targets().mark_only_word(holder / word_bits);
        if (all[target].holders++ == 0) {
            all[target].first = own.next = own.previous = holder;
            targets().mark(target / word_bits, bit_of(target));
        } else {
            own.next = all[target].first;
            own.previous = all[own.next].previous;
            all[own.previous].next = all[own.next].previous = holder;
        }
    }

    RECS_INLINE void remove(index holder) const {
        link_node* const all = nodes();
        link_node& own = all[holder];
        const index target = own.target_plus_one - 1;
        if (--all[target].holders == 0) {
            all[target].first = 0;
            targets().unmark(target / word_bits, bit_of(target));
        } else {
            all[own.previous].next = own.next;
            all[own.next].previous = own.previous;
            all[target].first = all[target].first == holder ? own.next : all[target].first;
        }
        own.target_plus_one = own.next = own.previous = 0;
    }

    // It climbs from `low`, but for no more steps than there are entities below `top`, which it counts as it
    // goes. So it costs the lesser of that number and the depth, and a chain can be built from either end.
    RECS_NOINLINE static bool is_below(link_table self, index low, index top) {
        subtree_cursor counted{self.nodes(), top};
        while ((low = self.target_of(low)) != no_index && low != top) {
            if (!counted.advance(true)) {
                return false;
            }
        }
        return low == top;
    }

    scene_tables tables_;
    std::size_t number_;
};

// Calls f(link_table) for each link of the schema.
template <class F>
RECS_INLINE void for_each_link(scene_tables tables, F&& f) {
    for (std::uint32_t number = 0; number != tables.layout->link_count; ++number) {
        f(link_table{tables, number});
    }
}

inline void clear_links(scene_tables tables) {
    for_each_link(tables, [](link_table link) { link.clear(); });
}

RECS_INLINE bool is_any_target(scene_tables tables, index i) {
    bool any = false;
    for_each_link(tables, [&](link_table link) RECS_INLINE_LAMBDA { any |= link.is_target(i); });
    return any;
}

// Whether a new entity may have this value, which is null for C{}. Only a link is ever refused.
RECS_INLINE bool can_create_with(scene_tables tables, component_id c, const void* value) {
    return !tables.is_link(c) ||
           (value != nullptr && slots{tables}.alive(link_table::of(tables, c).row().target_in(value)));
}

// The same for `set`, where a null value keeps the one that is there.
RECS_INLINE bool can_set(scene_tables tables, component_id c, std::size_t slot, const void* value) {
    if (!tables.is_link(c)) {
        return true;
    }
    const link_table link = link_table::of(tables, c);
    return value == nullptr ? is_present(tables, c, slot)
                            : link.accepts(order{tables}.index_of(slot), link.row().target_in(value));
}

// After an assignment to any component.
RECS_INLINE void follow_if_linked(scene_tables tables, component_id c, std::size_t slot) {
    if (tables.is_link(c) && is_present(tables, c, slot)) {
        link_table::of(tables, c).follow_value(slot);
    }
}

// The same for an assignment that may throw part-way.
class assigned_value {
public:
    RECS_INLINE assigned_value(scene_tables tables, component_id c, std::size_t slot)
        : tables_{tables}, c_{c}, slot_{slot} {}
    assigned_value(const assigned_value&) = delete;
    assigned_value& operator=(const assigned_value&) = delete;

    RECS_INLINE ~assigned_value() { follow_if_linked(tables_, c_, slot_); }

private:
    scene_tables tables_;
    component_id c_;
    std::size_t slot_;
};

}  // namespace recs::detail
