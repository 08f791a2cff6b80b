// Reads a value of a saved type into today's type, matching fields and enumerators by name.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "recs/detail/persist/decode.h"
#include "recs/detail/persist/saved_type.h"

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
    default:
        return "a number";
    }
}

// The first of `names` that a candidate has, so that today's name wins over an earlier one.
template <class Names, class Candidates>
typename Candidates::value_type* find_named(const Names& names, Candidates& candidates) {
    for (const std::string_view name : names) {
        for (auto& candidate : candidates) {
            if (candidate.name == name) {
                return &candidate;
            }
        }
    }
    return nullptr;
}

// An enumerator keeps its name, or else is taken as renamed when a new name has its value.
inline void bind_enumerators(saved_type& type, const std::vector<saved_enumerator>& today) {
    const auto named = [](const std::vector<saved_enumerator>& all, const std::string& name) {
        return std::find_if(all.begin(), all.end(), [&](const auto& each) { return each.name == name; });
    };
    std::vector<std::uint64_t> newly_named;
    for (const saved_enumerator& each : today) {
        if (named(type.enumerators, each.name) == type.enumerators.end()) {
            newly_named.push_back(each.value);
        }
    }
    type.new_values.clear();
    type.renumbered = false;
    for (const saved_enumerator& old : type.enumerators) {
        if (const auto same = named(today, old.name); same != today.end()) {
            type.new_values.emplace(old.value, same->value);
            type.renumbered = type.renumbered || same->value != old.value;
        }
    }
    for (const saved_enumerator& old : type.enumerators) {
        const bool renamed = std::count(newly_named.begin(), newly_named.end(), old.value) != 0;
        type.new_values.emplace(old.value, renamed ? std::optional{old.value} : std::nullopt);
    }
}

class converter {
public:
    converter(frame_reader& in, std::vector<std::string>& dropped) : in_{in}, dropped_{dropped} {}

    // What the save lacks keeps the value that it has. `vectors` is how many the value lies in.
    template <class T>
    bool read(saved_type& described, T& value, std::size_t vectors = 0) {
        saved_type& type = described.enclosing != nullptr ? *described.enclosing : described;
        if constexpr (portable_integer<T> || portable_float<T>) {
            return read_number(type, value);
        } else if constexpr (std::is_same_v<T, entity>) {
            value = entity::from_bits(type.code == type_code::handle ? in_.get<std::uint64_t>() : 0);
            return expect(type, type_code::handle);
        } else if constexpr (byte_string<T>) {
            const std::string_view text = type.code == type_code::string ? in_.get_text() : "";
            value.assign(text.begin(), text.end());
            return expect(type, type_code::string);
        } else if constexpr (growing_sequence<T> || array_length<T> != 0) {
            return (type.code == type_code::vector || expect(type, type_code::array)) &&
                   read_sequence(type, value, vectors);
        } else if constexpr (record_type<T>) {
            return expect(type, type_code::record) && read_record(type, value, vectors);
        } else {
            static_assert(never<T>, "recs: this type has no portable value; mark its owner 'saved = false'");
        }
    }

private:
    RECS_COLD bool refuse(const saved_type& type, const std::string& cause) {
        return in_.ok() && in_.refuse("cannot load '" + type.path() + "': " + cause);
    }

    bool expect(const saved_type& type, type_code wanted) {
        return type.code == wanted ? in_.ok()
                                   : refuse(type, std::string("it was saved as ") + noun_for(type.code) +
                                                      " and is now " + noun_for(wanted));
    }

    bool refuse_value(const saved_type& type, const std::string& value) {
        return refuse(type, "its type cannot hold the saved value " + value);
    }

    static std::string text_of(wide_integer value) {
        return value.negative ? std::to_string(static_cast<std::int64_t>(value.bits))
                              : std::to_string(value.bits);
    }

    template <class T>
    bool read_number(saved_type& type, T& value) {
        switch (type.code) {
        case type_code::boolean:
            return assign(type, value, {in_.get<std::uint8_t>(), false});
        case type_code::signed_integer:
        case type_code::unsigned_integer:
            return assign(type, value, wide_integer::from(in_.get<std::uint64_t>(), type.code));
        case type_code::enumeration:
            return read_enumeration(type, value);
        case type_code::float32:
            return read_float<float>(type, value);
        case type_code::float64:
            return read_float<double>(type, value);
        default:
            return expect(type, type_code::signed_integer);
        }
    }

    template <class T>
    bool assign(const saved_type& type, T& to, wide_integer value) {
        return assign_exactly(to, value) ? in_.ok() : refuse_value(type, text_of(value));
    }

    template <class Saved, class T>
    bool read_float(const saved_type& type, T& value) {
        const auto bits = in_.get<float_bits<Saved>>();
        if constexpr (std::is_same_v<Saved, T>) {
            std::memcpy(&value, &bits, sizeof bits);
        } else if (const double real = std::bit_cast<Saved>(bits); !assign_exactly(value, real)) {
            char text[32];
            std::snprintf(text, sizeof text, "%.17g", real);
            return refuse_value(type, text);
        }
        return in_.ok();
    }

    template <class T>
    bool read_enumeration(saved_type& type, T& value) {
        const auto saved = wide_integer::from(in_.get<std::uint64_t>(), type.integer);
        if constexpr (std::is_enum_v<T>) {
            if (std::exchange(type.bound_to, &type_key<T>) != &type_key<T>) {
                std::vector<saved_enumerator> today;
                walk_enumerators<T>([&](std::string_view name, std::uint64_t bits) {
                    today.push_back({std::string(name), bits});
                });
                bind_enumerators(type, today);
            }
            const auto found = type.new_values.find(saved.bits);
            if (found != type.new_values.end() && found->second) {
                return assign(type, value, wide_integer::from(*found->second, integer_code<T>));
            }
            // A value without a name, such as a set of flags, means the same only while the names do.
            if (found != type.new_values.end() || type.renumbered) {
                return refuse(type,
                              "no enumerator stands for the saved value " + text_of(saved) + " any more");
            }
        }
        return assign(type, value, saved);
    }

    template <class T>
    bool read_sequence(saved_type& type, T& items, std::size_t vectors) {
        const std::uint64_t length = read_length(in_, type, vectors);
        if constexpr (growing_sequence<T>) {
            // It grows as values arrive, and never by a length alone.
            items.clear();
            for (std::uint64_t i = 0; i < length && in_.ok(); ++i) {
                auto item = typename T::value_type();
                read(type.children[0], item, vectors);
                items.push_back(std::move(item));
            }
        } else {
            if (length > array_length<T>) {
                return refuse(type, "it was saved with " + std::to_string(length) + " elements and now has " +
                                        std::to_string(array_length<T>));
            }
            for (std::size_t i = 0; i < length && in_.ok(); ++i) {
                read(type.children[0], items[i], vectors);
            }
        }
        return in_.ok();
    }

    template <class T>
    void bind_fields(saved_type& type, const T& record) {
        for (saved_type& field : type.children) {
            field.target = nowhere;
        }
        std::size_t place = 0;
        walk_fields(record, [&](name_list names, const auto&) {
            if (saved_type* const field = find_named(names, type.children)) {
                field->target = place;
            }
            ++place;
        });
        for (saved_type& field : type.children) {
            if (field.target == nowhere && !std::exchange(field.reported, true)) {
                dropped_.push_back(field.path());
            }
        }
    }

    template <class T>
    bool read_record(saved_type& type, T& record, std::size_t vectors) {
        if (std::exchange(type.bound_to, &type_key<T>) != &type_key<T>) {
            bind_fields(type, record);
        }
        for (saved_type& saved : type.children) {
            std::size_t place = 0;
            const auto read_if_target = [&](name_list, auto& field) {
                if (place++ == saved.target) {
                    read(saved, field, vectors);
                }
            };
            if (saved.target == nowhere) {
                skip_value(in_, saved, vectors);
            } else if (!walk_fields(record, read_if_target)) {
                refuse(saved, "its bit-field is too narrow for the saved value");
            }
            if (!in_.ok()) {
                return false;
            }
        }
        return !type.children.empty() || in_.skip(1);
    }

    frame_reader& in_;
    std::vector<std::string>& dropped_;
};

}  // namespace recs::detail
