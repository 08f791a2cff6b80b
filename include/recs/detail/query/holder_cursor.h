// Goes through the holders of one target while the caller may be changing them.
#pragma once

#include "recs/detail/storage/links.h"

namespace recs::detail {

// It survives the loss of the current holder or of the next, and ends if both go. It takes no more steps than
// there were holders at first, so a loop that adds some still ends.
class holder_cursor {
public:
    holder_cursor() = default;

    // `target` may be no_index.
    RECS_INLINE holder_cursor(const link_node* nodes, index target)
        : nodes_{nodes}, target_{target}, left_{target != no_index ? nodes[target].holders : 0} {
        go_to(left_ != 0 ? nodes[target].first : no_index);
    }

    // no_index at the end.
    [[nodiscard]] RECS_INLINE index current() const { return current_; }

    RECS_INLINE void advance() {
        go_to(--left_ == 0                        ? no_index
              : next_ != no_index && holds(next_) ? next_
              : holds(current_)                   ? next_holder(nodes_, current_)
                                                  : no_index);
    }

private:
    [[nodiscard]] RECS_INLINE bool holds(index i) const { return nodes_[i].target_plus_one == target_ + 1; }

    RECS_INLINE void go_to(index holder) {
        current_ = holder;
        next_ = holder != no_index ? next_holder(nodes_, holder) : no_index;
    }

    const link_node* nodes_ = nullptr;
    index target_ = no_index;
    index left_ = 0;
    index current_ = no_index;
    index next_ = no_index;
};

}  // namespace recs::detail
