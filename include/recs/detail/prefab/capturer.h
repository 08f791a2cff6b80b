// Copies an entity, and all that would be destroyed with it, into a batch.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "recs/detail/persist/kept_types.h"
#include "recs/detail/prefab/entity_batch.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/schema/handle_fields.h"

namespace recs::detail {

template <class Schema>
class capturer {
public:
    // The root is alive.
    static std::unique_ptr<entity_batch> run(scene_core<Schema> scene, entity root) {
        capturer self{scene};
        self.find_members(root.index());
        for (const index member : self.members_) {
            self.copy_values(order{scene}.slot_of(member));
        }
        for_each_saved_link<Schema>(scene, [&](link_table link) { self.note_order(link); });
        if (self.is_in_order_) {
            self.batch_->link_order.clear();
        }
        return std::move(self.batch_);
    }

private:
    friend handle_map;

    explicit capturer(scene_core<Schema> scene) : scene_{scene} {}

    // Each comes after the one that it was reached from.
    void find_members(index root) {
        add(root);
        for (std::size_t next = 0; next != members_.size();) {
            const index target = members_[next++];
            for_each_saved_link<Schema>(scene_, [&](link_table link) {
                if (link.row().cascades()) {
                    link.for_each_holder(target, [&](index holder) { add(holder); });
                }
            });
        }
    }

    void add(index i) {
        if (const auto position = static_cast<index>(members_.size());
            positions_.emplace(i, position).second) {
            members_.push_back(i);
            batch_->positions.push_back(position);
        }
    }

    [[nodiscard]] index position_of(index i) const {
        const auto found = positions_.find(i);
        return found != positions_.end() ? found->second : no_index;
    }

    // What a handle is in the batch. One from a queued create would be taken for a placeholder.
    [[nodiscard]] entity operator()(entity e) const {
        const index position = slots{scene_.tables()}.is_current(e) ? position_of(e.index()) : no_index;
        return position != no_index ? entity_batch::placeholder(position) : is_provisional(e) ? null : e;
    }

    void copy_values(std::size_t slot) {
        for_each_saved<Schema>(typename schema<Schema>::components{}, [&]<class C>(std::type_identity<C>) {
            static_assert(
                std::is_copy_constructible_v<C>,
                "recs: a prefab copies this component, and it cannot be copied; make it copyable, or "
                "mark it 'saved = false', which drops it out of prefabs, rollback and saves");
            if constexpr (std::is_copy_constructible_v<C>) {
                if (is_present(scene_, id_of<Schema, C>(), slot)) {
                    void*& object = batch_->values.add_empty(id_of<Schema, C>(), boxed_value::dispose_as<C>);
                    object = boxed_value::make<C>(std::as_const(scene_.template value<C>(slot)));
                    handle_fields<C>::rewrite(*static_cast<C*>(object), handle_map::of_all(this));
                }
            }
        });
        batch_->ends.push_back(static_cast<index>(batch_->values.size()));
    }

    void note_order(link_table link) {
        std::unordered_map<index, index> holders_inside;  // By target.
        for (const index member : members_) {
            ++holders_inside[link.target_of(member)];
        }
        for (const index member : members_) {
            const index target = link.target_of(member);
            if (const index count = target != no_index ? std::exchange(holders_inside[target], 0U) : 0;
                count != 0) {
                note_holders_around(link, member, count);
            }
        }
    }

    // A target outside may have any number of other holders, so it widens a stretch of the ring from one
    // member until that has all `count` of them.
    void note_holders_around(link_table link, index member, index count) {
        const index head = link.first_holder(link.target_of(member));
        index first = member;
        index last = member;
        for (index found = 1; found < count;) {
            if (first != head) {
                first = link.nodes()[first].previous;
                found += position_of(first) != no_index ? 1U : 0U;
            }
            if (link.nodes()[last].next != head) {
                last = link.nodes()[last].next;
                found += position_of(last) != no_index ? 1U : 0U;
            }
        }
        for (index holder = first, before = 0; count != 0; holder = link.nodes()[holder].next) {
            if (const index position = position_of(holder); position != no_index) {
                batch_->link_order.push_back({link.row().component, position});
                is_in_order_ = is_in_order_ && std::exchange(before, position) <= position;
                --count;
            }
        }
    }

    scene_core<Schema> scene_;
    std::unique_ptr<entity_batch> batch_ = std::make_unique<entity_batch>();
    std::vector<index> members_;
    std::unordered_map<index, index> positions_;
    bool is_in_order_ = true;  // Linking them as they are made gives the order that they have.
};

}  // namespace recs::detail
