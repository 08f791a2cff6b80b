// Describes a type as a save holds it. docs/save-format.md is the reference.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "recs/detail/persist/alternative_labels.h"
#include "recs/detail/persist/save_format.h"

namespace recs::detail {

inline std::string sorted_list(std::vector<std::string> items) {
    std::sort(items.begin(), items.end());
    std::string text = "{";
    for (const std::string& item : items) {
        text.append(text.size() == 1 ? "" : ",").append(item);
    }
    return text += '}';
}

// All that gives the bits of a union's member their meaning, as in "@0:{id@4:u4,kind@0:u1}".
inline std::string layout_text(const member_layout& member) {
    std::string text = std::endian::native == std::endian::little ? "@" : "big@";
    text += std::to_string(member.offset());
    if (member.is_bit_field) {
        text.append(".").append(std::to_string(member.start % 8));
        text.append("+").append(std::to_string(member.width));
    }
    const std::string size = std::to_string(member.size);
    std::vector<std::string> items;
    switch (member.kind) {
    case member_kind::boolean:
        return text + ":bool";
    case member_kind::integer:
        return text + (member.is_signed ? ":i" : ":u") + size;
    case member_kind::floating:
        return text + ":f" + size;
    case member_kind::handle:
        return text + ":entity";
    case member_kind::enumeration:
        for (const auto& [name, value] : member.enumerators) {
            items.push_back(std::string(name) + '=' + text_of(wide_integer::from(value, member.is_signed)));
        }
        return text + ":enum" + size + sorted_list(std::move(items));
    case member_kind::array:
        // With one element the stride means nothing, and platforms pad differently.
        return text + ":[" + std::to_string(member.length()) + '*' +
               std::to_string(member.length() == 1 ? 0 : member.parts[0].size) + ']' +
               layout_text(member.parts[0]);
    case member_kind::record:
        for (const member_layout& part : member.parts) {
            items.push_back(part.names[0] + layout_text(part));
        }
        return text + ':' + sorted_list(std::move(items));
    case member_kind::opaque:
        break;
    }
    return text + ":bytes" + size;
}

struct type_description {
    std::string bytes;
    std::size_t depth = 0;
    bool has_unloadable_values = false;  // Some would not load, so `save` must look at each.
};

class type_describer {
public:
    // No save of format 1 has the description of a type with a union of differing types.
    template <class T>
    static type_description describe(const T& sample, std::uint32_t version = save_version) {
        type_describer describer;
        describer.version_ = version;
        describer.add(as_record(sample), 0);
        return std::move(describer.made_);
    }

private:
    template <class Unsigned>
    void put(Unsigned value) {
        for (std::size_t i = 0; i < sizeof value; ++i) {
            made_.bytes += static_cast<char>(static_cast<std::uint64_t>(value) >> 8 * i);
        }
    }

    void put_text(std::string_view text) {
        put<std::uint64_t>(text.size());
        made_.bytes += text;
    }

    template <class T>
    void add_integer() {
        put(number_code<T>);
        if (version_ != 1) {
            put(std::uint8_t{sizeof(T)});
        }
    }

    template <class T>
    void add([[maybe_unused]] const T& sample, std::size_t depth) {
        if constexpr (form_of<T> > saved_form::record) {
            add_type<std::remove_cv_t<T>>(depth);
        } else {
            made_.depth = (std::max)(made_.depth, depth);
            add_direct(sample, depth);
        }
    }

    // Where there is no value to go by.
    template <class T>
    void add_type(std::size_t depth) {
        made_.depth = (std::max)(made_.depth, depth);
        // Through codecs, a type can hold itself with no struct between.
        if (made_.depth > deepest_type) {
            return;
        }
        if constexpr (!std::is_same_v<typename built_as<T>::type, T>) {
            add_type<typename built_as<T>::type>(depth);
        } else if constexpr (form_of<T> <= saved_form::record) {
            static_assert(std::is_default_constructible_v<T>,
                          "recs: a load builds what a container, optional, variant or codec holds as T{}; "
                          "give it a default "
                          "constructor, or a recs::codec");
            add_direct(*scratch_value<T>{}, depth);
        } else if constexpr (has_unit<T>) {
            put(type_code::unit);
            put_text(stand_in<T>::unit());
            add_type<typename stand_in<T>::type>(depth + 1);
        } else if constexpr (form_of<T> == saved_form::stand_in) {
            add_type<typename stand_in<T>::type>(depth);
        } else if constexpr (form_of<T> == saved_form::string) {
            put(type_code::string);
        } else if constexpr (form_of<T> == saved_form::container) {
            put(type_code::vector);
            add_type<typename loose_element<T>::type>(depth + 1);
        } else if constexpr (form_of<T> == saved_form::optional) {
            put(type_code::optional);
            add_type<std::remove_cv_t<typename T::value_type>>(depth + 1);
        } else if constexpr (form_of<T> == saved_form::variant) {
            made_.has_unloadable_values = true;
            put(type_code::variant);
            put(static_cast<std::uint32_t>(argument_list<T>::size));
            for_each_type(argument_list<T>{}, [&]<class Alternative>(std::type_identity<Alternative>) {
                put_text(label_of_alternative<Alternative>());
                add_type<std::remove_cv_t<Alternative>>(depth + 1);
            });
        }
    }

    template <class T>
    void add_direct([[maybe_unused]] const T& sample, [[maybe_unused]] std::size_t depth) {
        if constexpr (std::is_same_v<T, bool>) {
            put(type_code::boolean);
        } else if constexpr (std::is_enum_v<T>) {
            made_.has_unloadable_values = made_.has_unloadable_values || bounded_enum<T>;
            put(type_code::enumeration);
            add_integer<T>();
            add_enumerators(enumerators_of<T>());
        } else if constexpr (portable_integer<T>) {
            add_integer<T>();
        } else if constexpr (portable_float<T>) {
            put(number_code<T>);
        } else if constexpr (std::is_same_v<T, entity>) {
            put(type_code::handle);
        } else if constexpr (std::is_same_v<T, union_bytes>) {
            add_union(sample.layout);
        } else if constexpr (array_length<T> != 0) {
            put(type_code::array);
            put<std::uint64_t>(array_length<T>);
            add(sample[0], depth + 1);
        } else {
            add_record(sample, depth);
        }
    }

    void add_enumerators(const std::vector<saved_enumerator>& all) {
        put(static_cast<std::uint32_t>(all.size()));
        for (const saved_enumerator& each : all) {
            put_text(each.name);
            put(each.value);
        }
    }

    // Any of them may be the live one, so a loader must know if one has changed.
    void add_other_names(name_list names) {
        const auto* first = std::find(names.begin(), names.end(), std::string_view{});
        if (first != names.end() && version_ != 1) {
            put(type_code::other_names);
            put(static_cast<std::uint32_t>(names.end() - first - 1));
            std::for_each(first + 1, names.end(), [&](const char* name) { put_text(name); });
        }
    }

    void add_union(const union_layout& layout) {
        put(type_code::mixed_union);
        put<std::uint64_t>(layout.mask.size());
        put(static_cast<std::uint32_t>(layout.members.size()));
        for (const member_layout& member : layout.members) {
            put_text(member.names[0]);
            put_text(layout_text(member));
        }
    }

    template <class T>
    void add_record(const T& sample, std::size_t depth) {
        for (std::size_t level = 0; level < open_records_.size(); ++level) {
            if (open_records_[level] == &type_key<T>) {
                made_.has_unloadable_values = true;
                put(type_code::enclosing_record);
                put(static_cast<std::uint32_t>(level));
                return;
            }
        }
        put(type_code::record);
        std::uint32_t fields = 0;
        walk_saved_fields(sample, [&](name_list, const auto&) { ++fields; });
        put(fields);
        open_records_.push_back(&type_key<T>);
        walk_saved_fields(sample, [&](name_list names, const auto& field) {
            put_text(names.size() == 0 ? "" : *names.begin());
            add_other_names(names);
            add(field, depth + 1);
        });
        open_records_.pop_back();
    }

    std::uint32_t version_ = 0;
    type_description made_;
    std::vector<type_key_address> open_records_;
};

}  // namespace recs::detail
