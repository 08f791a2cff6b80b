// Reads a value of a saved type into today's type, matching fields and enumerators by name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <type_traits>
#include <utility>

#include "recs/detail/persist/alternative_labels.h"
#include "recs/detail/persist/container_filler.h"
#include "recs/detail/persist/convert_numbers.h"
#include "recs/detail/persist/field_finder.h"
#include "recs/detail/persist/match_record.h"
#include "recs/detail/persist/match_variant.h"
#include "recs/detail/persist/saved_values.h"
#include "recs/detail/persist/tick_scale.h"

namespace recs::detail {

// The values must have been skipped once, which shows that they lie within the save.
class converter : number_converter {
public:
    converter(frame_reader& in, text_list& dropped) : number_converter{in}, dropped_{dropped} {}

    template <class Stored>
    bool read_stored(saved_type& entry, Stored& value) {
        auto&& record = as_record(value);
        return read(entry, record, 0);
    }

private:
    // What the save lacks keeps the value that it has. `depth` is how many containers, optionals and variants
    // the value lies in.
    template <class T>
    bool read(saved_type& described, T& value, [[maybe_unused]] std::size_t depth) {
        static_assert(!std::is_const_v<T>,
                      "recs: a load cannot assign to a const member; remove 'const', specialise "
                      "recs::codec for its class, or " RECS_LEAVE_IT_OUT);
        if constexpr (std::is_const_v<T>) {
            return false;
        } else if constexpr (form_of<T> == saved_form::number) {
            return read_number(described, value);
        } else if constexpr (form_of<T> == saved_form::codec) {
            return read_new<T>(described, depth, [&](T&& decoded) { value = std::move(decoded); });
        } else if constexpr (form_of<T> == saved_form::optional) {
            return read_optional(described, value, depth);
        } else {
            saved_type* type = described.enclosing != nullptr ? described.enclosing : &described;
            if (type->code == type_code::optional) [[unlikely]] {
                type = inside_optional(*type, depth);
            }
            return type != nullptr && read_form(*type, value, depth);
        }
    }

    template <class T>
    bool read_form(saved_type& type, T& value, [[maybe_unused]] std::size_t depth) {
        if constexpr (form_of<T> == saved_form::handle) {
            value = entity::from_bits(type.code == type_code::handle ? in_.get<std::uint64_t>() : 0);
            return expect(type, type_code::handle);
        } else if constexpr (form_of<T> == saved_form::string) {
            const std::string_view text = type.code == type_code::string ? in_.get_text() : "";
            value.assign(text.begin(), text.end());
            return expect(type, type_code::string);
        } else if constexpr (form_of<T> == saved_form::array || form_of<T> == saved_form::container) {
            return (type.code == type_code::vector || expect(type, type_code::array)) &&
                   read_sequence(type, value, depth);
        } else if constexpr (form_of<T> == saved_form::record) {
            return expect(type, type_code::record) && read_record(type, value, depth);
        } else if constexpr (form_of<T> == saved_form::variant) {
            return expect(type, type_code::variant) && read_variant(type, value, depth);
        } else if constexpr (has_unit<T>) {
            return expect(type, type_code::unit) &&
                   (type.labels[0] == stand_in<T>::unit() ? read_stand_in(type.children[0], value, depth)
                                                          : read_other_unit(type, value));
        } else if constexpr (form_of<T> == saved_form::stand_in) {
            return read_stand_in(type, value, depth);
        } else {
            return false;  // require_portable() has said why.
        }
    }

    // Calls use(T&&) with a new value, unless it is refused.
    template <class T, class Use>
    bool read_new(saved_type& type, std::size_t depth, Use use) {
        scratch_value<typename built_as<T>::type> made;
        if (read(type, *made, depth)) {
            use(built_as<T>::finish(std::move(*made)));
        }
        return in_.ok();
    }

    template <class T>
    bool read_optional(saved_type& type, T& value, std::size_t depth) {
        using held_type = std::remove_cv_t<typename T::value_type>;
        saved_type* const held = type.code == type_code::optional ? read_choice(in_, type, depth) : &type;
        value.reset();
        return held == nullptr ? in_.ok() : read_new<held_type>(*held, depth, [&](held_type&& made) {
            value.emplace(std::move(made));
        });
    }

    template <class T>
    bool read_variant(saved_type& type, T& value, std::size_t depth) {
        const type_match& match = match_to<T>(type, [&](type_match& made) {
            made.alternatives = alternative_matcher::match(in_.memory(), type.labels,
                                                           labels_of(in_.memory(), argument_list<T>{}));
        });
        saved_type* const held = read_choice(in_, type, depth);
        if (held == nullptr) {
            return false;
        }
        const std::size_t place = match.alternatives[type.place_of(*held)];
        with_alternative<T>(place, [&](auto i) {
            using alternative = argument_t<T, i()>;
            read_new<alternative>(*held, depth, [&](alternative&& made) {
                value.template emplace<decltype(i)::value>(std::move(made));
            });
        });
        return place != nowhere
                   ? in_.ok()
                   : refuse(in_, type,
                            {"it was saved as its alternative '", type.labels[type.place_of(*held)],
                             "', which it no longer has or cannot tell apart"});
    }

    template <class T>
    bool read_stand_in(saved_type& type, T& value, std::size_t depth) {
        scratch_value<typename stand_in<T>::type> saved;
        if constexpr (fixed_eigen_matrix<T>) {
            *saved = stand_in<T>::encode(value);  // It may have grown.
        }
        const char* const misfit = read(type, *saved, depth) ? stand_in<T>::decode(*saved, value) : nullptr;
        return misfit == nullptr ? in_.ok() : refuse(in_, type, misfit);
    }

    template <class T>
    bool read_other_unit(saved_type& type, [[maybe_unused]] T& value) {
        using today = stand_in<T>;
        if constexpr (duration_type<T> || time_point_type<T>) {
            if (tick_scale scale;
                scale.parse(type.labels[0], today::noun, today::period::num, today::period::den)) {
                saved_type& number = type.children[0];
                typename today::type count{};
                const auto convert = [&](auto saved) {
                    return read_number(number, saved) && scale.assign(count, saved);
                };
                if (number.code == type_code::float32 || number.code == type_code::float64
                        ? convert(0.0)
                        : convert(std::int64_t{0})) {
                    return today::decode(count, value) == nullptr;
                }
                return refuse(in_, type, "its unit has changed, and cannot hold the saved time exactly");
            }
        }
        return refuse(in_, type, {"it was saved as '", type.labels[0], "' and is now '", today::unit(), "'"});
    }

    template <class T>
    bool read_sequence(saved_type& type, T& items, std::size_t depth) {
        const std::uint64_t length = read_length(in_, type, depth);
        saved_type& element = type.children[0];
        if constexpr (container_type<T>) {
            items.clear();
        } else if (length > array_length<T>) {
            return refuse(in_, type,
                          {"it was saved with ", length, " elements and now has ", array_length<T>});
        }
        if (length == 0 || copy_numbers(element, items, static_cast<std::size_t>(length))) {
            return in_.ok();
        }
        if constexpr (container_type<T>) {
            // It grows as values arrive, and never by a length alone.
            using item = typename loose_element<T>::type;
            container_filler<T> filler{items};
            for (std::size_t i = 0; i < length && in_.ok(); ++i) {
                if constexpr (container_filler<T>::fills_in_place) {
                    read(element, items.emplace_back(), depth);
                } else {
                    read_new<item>(element, depth, [&](item&& made) {
                        if (!filler.add(std::move(made))) {
                            refuse(in_, type, "two of its saved elements have the same key");
                        }
                    });
                }
            }
        } else {
            for (std::size_t i = 0; i < length && in_.ok(); ++i) {
                read(element, items[i], depth);
            }
        }
        return in_.ok();
    }

    // False unless they are numbers of an unchanged type, in an array or a vector.
    template <class T>
    bool copy_numbers([[maybe_unused]] const saved_type& element, [[maybe_unused]] T& items,
                      [[maybe_unused]] std::size_t count) {
        if constexpr (requires { std::data(items); }) {
            using item = std::remove_reference_t<decltype(items[0])>;
            if constexpr (std::is_arithmetic_v<item> && saved_as_is<item>()) {
                if (element.code == number_code<item> && element.size == sizeof(item)) {
                    if constexpr (container_type<T>) {
                        items.resize(count);
                    }
                    in_.copy_to(std::data(items), count * sizeof(item));
                    return true;
                }
            }
        }
        return false;
    }

    template <class T>
    void read_field(field_finder& fields, const field_source& source, T& field, std::size_t depth) {
        if (source.field == nullptr || !in_.ok()) {
            return;
        }
        fields.seek(*source.field);
        read(*source.field, field, depth);
    }

    void read_field(field_finder& fields, const field_source& source, union_bytes& field, std::size_t) {
        for (const member_source& member : source.members) {
            fields.seek(*member.saved);
            union_matcher{in_}.read(member, field);
        }
    }

    // These two are not lambdas, so that all records share their code.
    struct field_reader {
        converter& values;
        field_finder& fields;
        const field_source* next;
        std::size_t depth;

        template <class T>
        void operator()(name_list, T& field) {
            values.read_field(fields, *next++, field, depth);
        }
    };

    // It follows at once on the field that did not fit.
    struct narrow_field {
        const field_reader& reader;

        void operator()() const {
            refuse(reader.values.in_, *reader.next[-1].field,
                   "its bit-field is too narrow for the saved value");
        }
    };

    template <class T>
    RECS_COLD void match_record(saved_type& type, const T& record, type_match& match) {
        record_matcher matcher{in_, type, match};
        walk_saved_fields(record, matcher);
        matcher.list_dropped(std::is_union_v<T>, dropped_);
    }

    template <class T>
    bool read_record(saved_type& type, T& record, std::size_t depth) {
        const type_match& match =
            match_to<T>(type, [&](type_match& made) { match_record(type, record, made); });
        field_finder fields{in_, field_starts_, type, depth};
        field_reader reader{*this, fields, match.fields.begin(), depth};
        walk_saved_fields(record, reader, narrow_field{reader});
        fields.finish();
        return in_.ok();
    }

    text_list& dropped_;
    arena_list<std::size_t> field_starts_;
};

}  // namespace recs::detail
