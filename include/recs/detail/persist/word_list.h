// A save's word lists: entries in rising order, each of which begins with a word's number and a mask.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/persist/frame_reader.h"

namespace recs::detail {

// An entry begins with one number: the words that it skips, times four, plus one of these.
enum word_entry : unsigned { no_more_entries, mask_follows, mask_is_full, mask_is_empty };

class word_list_writer {
public:
    explicit word_list_writer(frame_writer& out) : out_{out} {}

    // The caller writes the rest of the entry.
    RECS_NOINLINE void add(std::size_t w, word mask) {
        const word_entry form = mask == all_bits ? mask_is_full : mask == 0 ? mask_is_empty : mask_follows;
        std::uint64_t head = std::uint64_t{w - next_} << 2U | form;
        for (; head >= 0x80; head >>= 7U) {
            out_.put(static_cast<std::uint8_t>(head | 0x80U));
        }
        out_.put(static_cast<std::uint8_t>(head));
        if (form == mask_follows) {
            out_.put(mask);
        }
        next_ = w + 1;
    }

    RECS_NOINLINE void finish() { out_.put(std::uint8_t{no_more_entries}); }

private:
    frame_writer& out_;
    std::size_t next_ = 0;
};

class word_list_reader {
public:
    explicit word_list_reader(frame_reader& in) : in_{in} {}

    // False at the end of the list, and after a failure. The caller reads the rest of each entry.
    RECS_NOINLINE bool next(std::size_t& w, word& mask) {
        std::uint64_t number = 0;
        std::uint64_t form = mask_follows;
        if (in_.version() == 1) {
            number = in_.get<std::uint32_t>();
            form = number == no_more_words ? no_more_entries : mask_follows;
        } else {
            const std::uint64_t head = read_head();
            number = next_ + (head >> 2U);
            form = head & 3U;
        }
        if (!in_.ok() || form == no_more_entries) {
            return false;
        }
        if (number < next_ || number >= no_more_words) {
            return in_.malformed("its words are out of order");
        }
        next_ = number + 1;
        w = static_cast<std::size_t>(number);
        mask = form == mask_follows ? in_.get<word>() : form == mask_is_full ? all_bits : 0;
        return in_.ok();
    }

private:
    std::uint64_t read_head() {
        std::uint64_t head = 0;
        for (unsigned shift = 0; shift < 35; shift += 7) {
            const auto part = in_.get<std::uint8_t>();
            head |= std::uint64_t{part & 0x7fU} << shift;
            if (part < 0x80) {
                return head;
            }
        }
        in_.malformed("a word's number is too long");
        return 0;
    }

    frame_reader& in_;
    std::uint64_t next_ = 0;
};

// Calls f(w, mask) for each entry.
template <class F>
void read_words(frame_reader& in, F&& f) {
    word_list_reader entries{in};
    std::size_t w = 0;
    for (word mask = 0; entries.next(w, mask);) {
        f(w, mask);
    }
}

}  // namespace recs::detail
