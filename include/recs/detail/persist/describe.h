// Describes a type as a save holds it. docs/save-format.md is the reference.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "recs/detail/persist/alternative_labels.h"
#include "recs/detail/persist/layout_text.h"
#include "recs/detail/persist/save_format.h"
#include "recs/detail/persist/text_builder.h"

namespace recs::detail {

struct type_description {
    std::string_view bytes;
    std::size_t depth = 0;
    bool has_unloadable_values = false;  // Some would not load, so `save` must look at each.
};

class type_describer {
public:
    // No save of format 1 has the description of a type with a union of differing types.
    template <class T>
    RECS_NOINLINE static type_description describe(arena& memory, const T& sample,
                                                   std::uint32_t version = save_version) {
        type_describer describer{memory, version};
        describer.add(as_record(sample), 0);
        return describer.finish();
    }

private:
    type_describer(arena& memory, std::uint32_t version)
        : memory_{memory}, version_{version}, bytes_{memory} {}

    RECS_NOINLINE type_description finish() {
        made_.bytes = bytes_.finish();
        return made_;
    }

    RECS_NOINLINE void put_number(std::uint64_t value, std::size_t size) {
        std::byte bytes[sizeof value];
        write_little(bytes, value);
        bytes_.add_bytes(bytes, size);
    }

    void put(type_code code) { put_number(static_cast<std::uint8_t>(code), 1); }
    void put_count(std::size_t count) { put_number(count, sizeof(std::uint32_t)); }

    RECS_NOINLINE void put_text(std::string_view text) {
        put_number(text.size(), sizeof(std::uint64_t));
        bytes_.add_bytes(text.data(), text.size());
    }

    void reach(std::size_t depth) { made_.depth = depth > made_.depth ? depth : made_.depth; }

    RECS_NOINLINE void add_integer(type_code code, std::size_t size) {
        put(code);
        if (version_ != 1) {
            put_number(size, 1);
        }
    }

    template <class T>
    void add([[maybe_unused]] const T& sample, std::size_t depth) {
        if constexpr (form_of<T> > saved_form::record) {
            add_type<std::remove_cv_t<T>>(depth);
        } else {
            reach(depth);
            add_direct(sample, depth);
        }
    }

    // Where there is no value to go by.
    template <class T>
    void add_type(std::size_t depth) {
        reach(depth);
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
            put_count(argument_list<T>::size);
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
            add_integer(number_code<T>, sizeof(T));
            add_enumerators(enumerators_of<T>(memory_));
        } else if constexpr (portable_integer<T>) {
            add_integer(number_code<T>, sizeof(T));
        } else if constexpr (portable_float<T>) {
            put(number_code<T>);
        } else if constexpr (std::is_same_v<T, entity>) {
            put(type_code::handle);
        } else if constexpr (std::is_same_v<T, union_bytes>) {
            add_union(sample.layout);
        } else if constexpr (array_length<T> != 0) {
            put(type_code::array);
            put_number(array_length<T>, sizeof(std::uint64_t));
            add(sample[0], depth + 1);
        } else {
            add_record(sample, depth);
        }
    }

    RECS_NOINLINE void add_enumerators(const enumerator_list& all) {
        put_count(all.size());
        for (const enumerator& each : all) {
            put_text(each.name);
            put_number(each.value, sizeof each.value);
        }
    }

    // An empty name comes before those of the other members of a union of one type. Any of them may be the
    // live one, so a loader must know if one has changed.
    RECS_NOINLINE void add_names(name_list names) {
        put_text(names.size() == 0 ? "" : *names.begin());
        const char* const* name = names.begin();
        while (name != names.end() && **name != '\0') {
            ++name;
        }
        if (name != names.end() && version_ != 1) {
            put(type_code::other_names);
            put_count(static_cast<std::size_t>(names.end() - name - 1));
            while (++name != names.end()) {
                put_text(*name);
            }
        }
    }

    RECS_NOINLINE void add_union(const union_layout& layout) {
        put(type_code::mixed_union);
        put_number(layout.mask.size(), sizeof(std::uint64_t));
        put_count(layout.members.size());
        for (const member_layout& member : layout.members) {
            put_text(member.names[0]);
            put_text(layout_text(memory_, member));
        }
    }

    template <class T>
    void add_record(const T& sample, std::size_t depth) {
        if (open_record(&type_key<T>, count_saved_fields(sample))) {
            walk_saved_fields(sample, field_adder{*this, depth + 1});
            open_records_.truncate(open_records_.size() - 1);
        }
    }

    // False if the record lies within itself, and so has been described.
    RECS_NOINLINE bool open_record(type_key_address key, std::size_t fields) {
        for (std::size_t level = 0; level < open_records_.size(); ++level) {
            if (open_records_[level] == key) {
                made_.has_unloadable_values = true;
                put(type_code::enclosing_record);
                put_count(level);
                return false;
            }
        }
        put(type_code::record);
        put_count(fields);
        open_records_.add(memory_, key);
        return true;
    }

    // Not a lambda, so that all records share its code.
    struct field_adder {
        type_describer& describer;
        std::size_t depth;

        template <class T>
        RECS_NOINLINE void operator()(name_list names, const T& field) const {
            describer.add_names(names);
            describer.add(field, depth);
        }
    };

    arena& memory_;
    std::uint32_t version_;
    text_builder bytes_;
    type_description made_;
    arena_list<type_key_address> open_records_;
};

}  // namespace recs::detail
