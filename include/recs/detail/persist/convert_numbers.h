// Reads a saved number or enumerator into today's type, where no value is lost.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <type_traits>

#include "recs/detail/persist/assign_exactly.h"
#include "recs/detail/persist/match_record.h"
#include "recs/detail/persist/saved_values.h"

namespace recs::detail {

inline const char* noun_for(type_code code) {
    switch (code) {
    case type_code::handle:
        return "an entity";
    case type_code::string:
        return "a string";
    case type_code::array:
    case type_code::vector:
        return "a sequence";
    case type_code::record:
        return "a struct";
    case type_code::mixed_union:
        return "a union of different types";
    case type_code::variant:
        return "a variant";
    case type_code::unit:
        return "a bitset, a time or a random engine";
    default:
        return "a number";
    }
}

// The base of `converter`, which adds the types that hold others.
class number_converter {
protected:
    explicit number_converter(frame_reader& in) : in_{in} {}

    frame_reader& in_;

    // For a field that is no longer optional.
    RECS_COLD saved_type* inside_optional(saved_type& type, std::size_t& depth) {
        saved_type* const held = read_choice(in_, type, depth);
        if (held == nullptr) {
            refuse(in_, type, "it was saved without a value, and is no longer optional");
            return nullptr;
        }
        return held->enclosing != nullptr ? held->enclosing : held;
    }

    bool expect(const saved_type& type, type_code wanted) {
        return type.code == wanted ? in_.ok() : refuse_kind(type, wanted);
    }

    RECS_COLD bool refuse_kind(const saved_type& type, type_code wanted) {
        return refuse(in_, type, {"it was saved as ", noun_for(type.code), " and is now ", noun_for(wanted)});
    }

    // Null until add_match(). A record that holds itself may be read into several of today's types.
    static const type_match* find_match(const saved_type& type, type_key_address key) {
        const type_match* match = type.matches;
        while (match != nullptr && match->key != key) [[unlikely]] {
            match = match->next;
        }
        return match;
    }

    RECS_NOINLINE type_match& add_match(saved_type& type, type_key_address key) {
        type_match** last = &type.matches;
        while (*last != nullptr) {
            last = &(*last)->next;
        }
        *last = &in_.memory().make<type_match>();
        (*last)->key = key;
        return **last;
    }

    // fill(match) runs once for each pair of types.
    template <class T, class Fill>
    const type_match& match_to(saved_type& type, Fill fill) {
        if (const type_match* const known = find_match(type, &type_key<T>)) [[likely]] {
            return *known;
        }
        type_match& made = add_match(type, &type_key<T>);
        fill(made);
        return made;
    }

    template <class T>
    RECS_NOINLINE bool read_number(saved_type& type, T& value) {
        switch (type.code) {
        case type_code::boolean:
        case type_code::signed_integer:
        case type_code::unsigned_integer:
            return assign(type, value, read_bits(in_, type));
        case type_code::enumeration:
            return read_enumeration(type, value);
        case type_code::float32:
        case type_code::float64:
            return read_float(type, value);
        case type_code::optional: {
            std::size_t depth = 0;  // Skipping the value has shown that it is not too deep.
            saved_type* const held = inside_optional(type, depth);
            return held != nullptr && read_number(*held, value);
        }
        default:
            return expect(type.enclosing != nullptr ? *type.enclosing : type, type_code::signed_integer);
        }
    }

private:
    template <class T>
    bool assign(const saved_type& type, T& to, wide_integer value) {
        return assign_exactly(to, value) ? in_.ok() : refuse_value(in_, type, value);
    }

    RECS_COLD bool refuse_real(const saved_type& type, double real) {
        char text[32];
        std::snprintf(text, sizeof text, "%.17g", real);
        return refuse_value(in_, type, text);
    }

    template <class T>
    bool read_float(const saved_type& type, T& value) {
        if constexpr (portable_float<T>) {
            if (type.code == number_code<T>) {
                const auto bits = in_.get<bits_of<T>>();
                std::memcpy(&value, &bits, sizeof bits);
                return in_.ok();
            }
        }
        const double real = read_real(type);
        return assign_exactly(value, real) ? in_.ok() : refuse_real(type, real);
    }

    RECS_NOINLINE double read_real(const saved_type& type) {
        return type.code == type_code::float32
                   ? static_cast<double>(std::bit_cast<float>(in_.get<std::uint32_t>()))
                   : std::bit_cast<double>(in_.get<std::uint64_t>());
    }

    template <class T>
    bool read_enumeration(saved_type& type, T& value) {
        wide_integer saved = read_bits(in_, type);
        if constexpr (std::is_enum_v<T>) {
            const type_match& match = match_to<T>(type, [&](type_match& made) {
                made.enumerators.match(in_.memory(), type.enumerators, enumerators_of<T>(in_.memory()));
            });
            if (!follow_name(type, match.enumerators, saved, std::is_signed_v<integer_of<T>>)) {
                return false;
            }
        }
        return assign(type, value, saved);
    }

    bool follow_name(const saved_type& type, const enum_match& match, wide_integer& value, bool is_signed) {
        const enum_match::outcome* const found = match.find(value.bits);
        // A value without a name, such as a set of flags, means the same only while the names do.
        if (found == nullptr ? match.renumbered() : found->name == nullptr) {
            return refuse(in_, type, {"no enumerator stands for the saved value ", value, " any more"});
        }
        if (found != nullptr && found->rival != nullptr) {
            return refuse(in_, type,
                          {"the saved value ", value, " was both '", *found->name, "' and '", *found->rival,
                           "', which now differ"});
        }
        value = found == nullptr ? value : wide_integer::from(found->value, is_signed);
        return true;
    }
};

}  // namespace recs::detail
