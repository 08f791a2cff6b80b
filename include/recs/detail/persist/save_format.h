// The constants of a save, and how it describes a type. docs/save-format.md is the reference.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "recs/detail/persist/encode.h"

namespace recs::detail {

inline constexpr std::string_view save_magic = "\x89RECS\r\n\x1a";
inline constexpr std::uint32_t save_version = 1;

// They bound the loader's recursion.
inline constexpr std::size_t deepest_type = 64;
inline constexpr std::size_t deepest_vectors = 256;

inline constexpr std::uint8_t no_more_kinds = 0xff;

enum class type_code : std::uint8_t {
    boolean = 1,
    signed_integer,
    unsigned_integer,
    float32,
    float64,
    handle,
    string,
    enumeration,
    array,
    vector,
    record,
    enclosing_record,
};

template <class T>
inline constexpr type_code integer_code =
    std::is_signed_v<integer_of<T>> ? type_code::signed_integer : type_code::unsigned_integer;

// Its address stands for T. Not const, so that no linker folds two of them.
template <class T>
inline char type_key = 0;

template <class Enum, class F>
constexpr void walk_enumerators(F&& f) {
    auto visit = [&](std::string_view name, Enum value) { f(name, widen(value)); };
    shape_of<Enum>::template recs_enumerators<Enum>(visit);
}

class type_describer {
public:
    template <class T>
    static std::string describe(const T& sample) {
        type_describer describer;
        describer.add(sample);
        return describer.bytes_;
    }

private:
    template <class Unsigned>
    void put(Unsigned value) {
        for (std::size_t i = 0; i < sizeof value; ++i) {
            bytes_ += static_cast<char>(static_cast<std::uint64_t>(value) >> 8 * i);
        }
    }

    void put_name(std::string_view name) {
        put<std::uint64_t>(name.size());
        bytes_ += name;
    }

    template <class T>
    void add(const T& sample) {
        if constexpr (std::is_same_v<T, bool>) {
            put(type_code::boolean);
        } else if constexpr (std::is_enum_v<T>) {
            put(type_code::enumeration);
            put(integer_code<T>);
            std::uint32_t enumerators = 0;
            walk_enumerators<T>([&](std::string_view, std::uint64_t) { ++enumerators; });
            put(enumerators);
            walk_enumerators<T>([&](std::string_view name, std::uint64_t value) {
                put_name(name);
                put(value);
            });
        } else if constexpr (portable_integer<T>) {
            put(integer_code<T>);
        } else if constexpr (portable_float<T>) {
            put(sizeof(T) == 4 ? type_code::float32 : type_code::float64);
        } else if constexpr (std::is_same_v<T, entity>) {
            put(type_code::handle);
        } else if constexpr (byte_string<T>) {
            put(type_code::string);
        } else if constexpr (growing_sequence<T>) {
            put(type_code::vector);
            add(typename T::value_type());
        } else if constexpr (array_length<T> != 0) {
            put(type_code::array);
            put<std::uint64_t>(array_length<T>);
            add(sample[0]);
        } else if constexpr (record_type<T>) {
            add_record(sample);
        }
    }

    template <class T>
    void add_record(const T& sample) {
        for (std::size_t level = 0; level < open_records_.size(); ++level) {
            if (open_records_[level] == &type_key<T>) {
                put(type_code::enclosing_record);
                put(static_cast<std::uint32_t>(level));
                return;
            }
        }
        put(type_code::record);
        std::uint32_t fields = 0;
        walk_fields(sample, [&](name_list, const auto&) { ++fields; });
        put(fields);
        open_records_.push_back(&type_key<T>);
        walk_fields(sample, [&](name_list names, const auto& field) {
            put_name(*names.begin());
            add(field);
        });
        open_records_.pop_back();
    }

    std::string bytes_;
    std::vector<const char*> open_records_;
};

}  // namespace recs::detail
