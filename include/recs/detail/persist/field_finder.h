// Goes to the fields of one saved record, in any order.
#pragma once

#include <cstddef>

#include "recs/detail/persist/saved_values.h"

namespace recs::detail {

class field_finder {
public:
    // `starts` is room that nested records share.
    field_finder(frame_reader& in, arena_list<std::size_t>& starts, const saved_type& record,
                 std::size_t depth)
        : in_{in}, starts_{starts}, record_{record}, depth_{depth}, start_{in_.position()},
          first_{starts_.size()} {}

    void seek(const saved_type& field) {
        if (record_.size != 0) {
            in_.seek(start_ + static_cast<std::size_t>(field.offset));
        } else {
            seek_place(record_.place_of(field));
        }
    }

    // Goes past the record.
    void finish() {
        if (record_.size != 0) {
            in_.seek(start_ + static_cast<std::size_t>(record_.size));
        } else {
            seek_place(record_.children.size());
            starts_.truncate(first_);
        }
    }

private:
    // Where sizes vary, a field's start is known once the one before it has been read or skipped.
    RECS_NOINLINE void seek_place(std::size_t place) {
        if (reading_last_) {
            starts_.add(in_.memory(), in_.position());
        }
        for (std::size_t known = 0; (known = starts_.size() - first_) <= place;) {
            in_.seek(starts_.end()[-1]);
            skip_value(in_, record_.children[known - 1], depth_);
            starts_.add(in_.memory(), in_.position());
        }
        in_.seek(starts_[first_ + place]);
        reading_last_ = first_ + place + 1 == starts_.size();
    }

    frame_reader& in_;
    arena_list<std::size_t>& starts_;
    const saved_type& record_;
    std::size_t depth_;
    std::size_t start_;
    std::size_t first_;         // This record's first entry in `starts_`.
    bool reading_last_ = true;  // So the position is the next start that is not known.
};

}  // namespace recs::detail
