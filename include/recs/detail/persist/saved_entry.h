// An entry is one component or resource in a save: a heading of its name and type, and then its values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "recs/detail/persist/describe.h"
#include "recs/detail/persist/save_context.h"
#include "recs/detail/persist/saved_type_reader.h"
#include "recs/detail/persist/saved_values.h"

namespace recs::detail {

// Refuses to save what the loader would refuse. `values` has been given those that may be at fault.
RECS_NOINLINE inline void check_limits(save_report& report, const char* name, const type_description& type,
                                       const size_counter& values) {
    if (type.depth > deepest_type) {
        report.refusal =
            join_text(report.memory,
                      {"'", name, "' nests structs, arrays and vectors more than ", deepest_type, " deep"});
    } else if (values.deepest > deepest_vectors) {
        report.refusal =
            join_text(report.memory, {"'", name, "' nests vectors more than ", deepest_vectors, " deep"});
    } else if (values.has_invalid_enum || values.has_valueless_variant) {
        const char* const cause =
            values.has_invalid_enum
                ? "a value that is out of its enum's range; give the enum an underlying type"
                : "a variant that an exception has left without a value";
        report.refusal = join_text(report.memory, {"'", name, "' holds ", cause});
    }
}

RECS_NOINLINE inline void write_heading(frame_writer& out, const char* name, const type_description& type) {
    out.put_text(name);
    out.put_text(type.bytes);
}

template <class Schema, class Stored>
void write_heading(section_writer& out, const Stored& sample) {
    write_heading(out, saved_names<Schema, Stored>()[0], type_describer::describe(out.memory(), sample));
}

struct saved_entry : saved_type {
    std::string_view description;  // The bytes of its type.
    std::size_t values = 0;        // Where they begin.
    bool claimed = false;          // By a type of today's schema.
};

class saved_entries {
public:
    // Reads a count and that many headings. skip_values(entry) reads past what follows each.
    template <class F>
    void read(frame_reader& in, F skip_values) {
        for (auto left = in.get<std::uint32_t>(); left != 0 && read_heading(in); --left) {
            skip_values(*entries_.end()[-1]);
        }
        places_.sort();
    }

    // Today's name wins over an earlier one. Null when the save has none by these names.
    [[nodiscard]] RECS_NOINLINE saved_entry* claim(std::span<const char* const> names) const {
        for (const char* const name : names) {
            if (const std::size_t place = places_.find(name); place != nowhere) {
                entries_[place]->claimed = true;
                return entries_[place];
            }
        }
        return nullptr;
    }

    RECS_NOINLINE void list_unclaimed(load_context& context) const {
        for (const saved_entry* const entry : entries_) {
            if (!entry->claimed) {
                context.dropped_types.add(context.in.memory(), {entry->name});
            }
        }
    }

private:
    RECS_NOINLINE bool read_heading(frame_reader& in) {
        auto& entry = in.memory().make<saved_entry>();
        entry.name = in.get_text();
        entry.description = in.get_text();
        entry.values = in.position();
        places_.add(in.memory(), entry.name, entries_.size());
        entries_.add(in.memory(), &entry);
        in.seek(entry.values - entry.description.size());
        return saved_type_reader::read(in, entry) &&
               ((entry.code == type_code::record && in.position() == entry.values) ||
                in.malformed("a component or resource is not one struct"));
    }

    arena_list<saved_entry*> entries_;  // A type must not move.
    sorted_keys places_;
};

}  // namespace recs::detail
