// Matches the fields in a save to today's, by name. It is worked out once for each pair of types.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/persist/match_enum.h"
#include "recs/detail/persist/match_union.h"
#include "recs/detail/persist/saved_values.h"
#include "recs/detail/persist/uniform_union.h"

namespace recs::detail {

// What the save has for one of today's fields.
struct field_source {
    saved_type* field = nullptr;
    arena_list<member_source> members;  // Instead, for a union.
};

struct type_match {
    type_key_address key = nullptr;   // Of today's type.
    type_match* next = nullptr;       // Of the same saved type.
    arena_list<field_source> fields;  // In today's order.
    enum_match enumerators;
    arena_list<std::size_t> alternatives;  // Today's place for each saved one.
};

class record_matcher {
public:
    RECS_NOINLINE record_matcher(frame_reader& in, saved_type& record, type_match& match)
        : in_{in}, memory_{in.memory()}, record_{record}, match_{match},
          taken_{arena_list<bool>{}.add_many(memory_, record.children.size())} {}

    template <class T>
    void operator()(name_list names, const T&) {
        add_field(names);
    }

    void operator()(name_list, const union_bytes& field) {
        field_source& source = match_.fields.add(memory_);
        source.members = union_matcher{in_}.match(record_, field.layout);
        for (const member_source& member : source.members) {
            taken_[record_.place_of(*member.saved)] = true;
        }
    }

    // An anonymous union can be removed like a field, but a named one cannot lose all that it held.
    RECS_COLD void list_dropped(bool is_union, text_list& dropped) {
        const bool took_numbers = offsets_.begin() != offsets_.end();
        if (took_numbers) {
            add_other_numbers();
        }
        std::size_t serial = 0;
        for (saved_type& field : record_.children) {
            if (field.code == type_code::mixed_union && took_numbers) {
                for (const saved_type& number : field.children) {
                    if (offsets_.find(number.offset) == serial++) {
                        dropped.add(memory_, {number.path(memory_)});
                    }
                }
            }
            if (taken_[record_.place_of(field)] || field.reported) {
                continue;
            }
            field.reported = true;
            if (field.code != type_code::mixed_union) {
                dropped.add(memory_, {field.path(memory_)});
            } else if (is_union) {
                refuse(in_, field, "it was saved in a union that no longer has it");
            }
            for (const saved_member& member : field.members) {
                dropped.add(memory_, {record_.path(memory_), ".", member.name});
            }
        }
    }

private:
    RECS_NOINLINE void add_field(name_list names) {
        saved_type* field = record_.find_field(names.begin(), names.end());
        if (field != nullptr) {
            taken_[record_.place_of(*field)] = true;
            if (field->code == type_code::mixed_union && record_.size != 0) {
                field = &number_in(*field, names);
            }
        }
        match_.fields.add(memory_).field = field;
    }

    // Or else the union itself, which no plain field accepts.
    RECS_COLD saved_type& number_in(saved_type& saved_union, name_list names) {
        if (saved_union.children.empty()) {
            list_numbers_of(memory_, saved_union);
        }
        for (const char* const name : names) {
            for (saved_type& number : saved_union.children) {
                if (number.name == name) {
                    offsets_.add(memory_, number.offset, nowhere);
                    return number;
                }
            }
        }
        return saved_union;
    }

    // Numbers them in order. An offset that no field took then leads to the first number that has it.
    void add_other_numbers() {
        std::size_t serial = 0;
        for (const saved_type& field : record_.children) {
            for (std::size_t i = 0; field.code == type_code::mixed_union && i != field.children.size(); ++i) {
                offsets_.add(memory_, field.children[i].offset, serial++);
            }
        }
        offsets_.sort();
    }

    frame_reader& in_;
    arena& memory_;
    saved_type& record_;
    type_match& match_;
    bool* taken_;          // By saved field.
    sorted_keys offsets_;  // Of the numbers in uniform unions, beginning with those that fields took.
};

}  // namespace recs::detail
