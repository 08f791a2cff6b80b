// Text and bytes that are put together in an arena, by one call for each message and not one for each part.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>

#include "recs/detail/base/arena.h"
#include "recs/detail/persist/numbers.h"

namespace recs::detail {

// Some text, or an integer to write in decimal.
struct text_piece {
    text_piece(const char* text) : letters{text}, size{std::strlen(text)} {}
    text_piece(std::string_view text) : letters{text.empty() ? "" : text.data()}, size{text.size()} {}
    text_piece(const std::string& text) : letters{text.data()}, size{text.size()} {}
    text_piece(std::uint64_t value) : number{value, false} {}
    text_piece(wide_integer value) : number{value} {}

    const char* letters = nullptr;  // Null for a number.
    union {
        std::size_t size;
        wide_integer number;
    };
};

using text_pieces = std::initializer_list<text_piece>;

class text_builder : arena_list_base {
public:
    explicit text_builder(arena& memory) : memory_{memory} {}

    RECS_NOINLINE void add_bytes(const void* bytes, std::size_t count) {
        if (count != 0) {
            std::memcpy(extend(memory_, count, 1), bytes, count);
        }
    }

    RECS_NOINLINE void add(text_pieces pieces) {
        for (const text_piece& piece : pieces) {
            piece.letters != nullptr ? add_bytes(piece.letters, piece.size) : add_number(piece.number);
        }
    }

    // It lasts as long as the arena, and a null byte follows it. Nothing may be added afterwards.
    RECS_NOINLINE std::string_view finish() {
        add_bytes("", 1);
        return {static_cast<const char*>(data_), size_ - 1};
    }

private:
    void add_number(wide_integer value) {
        char digits[24];
        std::size_t first = sizeof digits;
        std::uint64_t left = value.negative ? 0 - value.bits : value.bits;
        do {
            digits[--first] = static_cast<char>('0' + left % 10);
        } while ((left /= 10) != 0);
        if (value.negative) {
            digits[--first] = '-';
        }
        add_bytes(digits + first, sizeof digits - first);
    }

    arena& memory_;
};

RECS_NOINLINE inline std::string_view join_text(arena& memory, text_pieces pieces) {
    text_builder text{memory};
    text.add(pieces);
    return text.finish();
}

class text_list : public arena_list<std::string_view> {
public:
    // Keeps a copy.
    RECS_NOINLINE void add(arena& memory, text_pieces pieces) {
        arena_list::add(memory, join_text(memory, pieces));
    }
};

}  // namespace recs::detail
