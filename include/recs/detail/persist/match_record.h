// Matches the fields in a save to today's, by name. It is worked out once for each pair of types.
#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "recs/detail/persist/match_enum.h"
#include "recs/detail/persist/match_union.h"
#include "recs/detail/persist/saved_values.h"
#include "recs/detail/persist/uniform_union.h"

namespace recs::detail {

// What the save has for one of today's fields.
struct field_source {
    saved_type* field = nullptr;
    std::vector<member_source> members;  // Instead, for a union.
};

struct type_match {
    std::vector<field_source> fields;  // In today's order.
    enum_match enumerators;
    std::vector<std::size_t> alternatives;  // Today's place for each saved one.
};

class record_matcher {
public:
    record_matcher(frame_reader& in, saved_type& record, type_match& match)
        : in_{in}, record_{record}, match_{match}, taken_(record.children.size()) {}

    template <class T>
    void operator()(name_list names, const T&) {
        add_field(names);
    }

    void operator()(name_list, const union_bytes& field) {
        field_source& source = match_.fields.emplace_back();
        source.members = union_matcher{in_}.match(record_, field.layout);
        for (const member_source& member : source.members) {
            taken_[record_.place_of(*member.saved)] = 1;
        }
    }

    // An anonymous union can be removed like a field, but a named one cannot lose all that it held.
    void list_dropped(bool is_union, std::vector<std::string>& dropped) {
        for (saved_type& field : record_.children) {
            if (field.code == type_code::mixed_union && !taken_offsets_.empty()) {
                for (const saved_type& number : field.children) {
                    if (taken_offsets_.insert(number.offset).second) {
                        dropped.push_back(number.path());
                    }
                }
            }
            if (taken_[record_.place_of(field)] != 0 || std::exchange(field.reported, true)) {
                continue;
            }
            if (field.code != type_code::mixed_union) {
                dropped.push_back(field.path());
            } else if (is_union) {
                refuse(in_, field, "it was saved in a union that no longer has it");
            }
            for (const saved_member& member : field.members) {
                dropped.push_back(record_.path() + '.' + member.name);
            }
        }
    }

private:
    RECS_NOINLINE void add_field(name_list names) {
        field_source& source = match_.fields.emplace_back();
        if (const saved_type* const field = record_.find_field(names)) {
            source.field = &record_.children[record_.place_of(*field)];
            taken_[record_.place_of(*field)] = 1;
            if (field->code == type_code::mixed_union && record_.size != 0) {
                source.field = &number_in(*source.field, names);
            }
        }
    }

    // Or else the union itself, which no plain field accepts.
    saved_type& number_in(saved_type& saved_union, name_list names) {
        if (saved_union.children.empty()) {
            list_numbers_of(saved_union);
        }
        for (const char* const name : names) {
            for (saved_type& number : saved_union.children) {
                if (number.name == name) {
                    taken_offsets_.insert(number.offset);
                    return number;
                }
            }
        }
        return saved_union;
    }

    frame_reader& in_;
    saved_type& record_;
    type_match& match_;
    std::vector<char> taken_;                // By saved field.
    std::set<std::uint64_t> taken_offsets_;  // Of the numbers in uniform unions.
};

}  // namespace recs::detail
