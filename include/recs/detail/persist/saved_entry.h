// An entry is one component or resource in a save: a heading of its name and type, and then its values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "recs/detail/persist/describe.h"
#include "recs/detail/persist/save_context.h"
#include "recs/detail/persist/saved_values.h"

namespace recs::detail {

template <class Schema, class Types>
std::uint32_t count_saved(Types types) {
    std::uint32_t saved = 0;
    for_each_saved<Schema>(types, [&](auto) { ++saved; });
    return saved;
}

// Refuses to save what the loader would refuse. `values` has been given those that may be at fault.
inline void check_limits(save_report& report, const char* name, const type_description& type,
                         const size_counter& values) {
    const std::string subject = std::string("'") + name + "' ";
    if (type.depth > deepest_type) {
        report.refusal =
            subject + "nests structs, arrays and vectors more than " + std::to_string(deepest_type) + " deep";
    } else if (values.deepest > deepest_vectors) {
        report.refusal = subject + "nests vectors more than " + std::to_string(deepest_vectors) + " deep";
    } else if (values.has_invalid_enum) {
        report.refusal = subject + "holds a value that is out of its enum's range; give the enum an "
                                   "underlying type";
    } else if (values.has_valueless_variant) {
        report.refusal = subject + "holds a variant that an exception has left without a value";
    }
}

template <class Schema, class Stored>
void write_heading(frame_writer& out, const Stored& sample) {
    out.put_text(saved_names<Schema, Stored>()[0]);
    out.put_text(type_describer::describe(sample).bytes);
}

struct saved_entry : saved_type {
    std::string description;  // The bytes of its type.
    std::size_t values = 0;   // Where they begin.
    bool claimed = false;     // By a type of today's schema.
};

class saved_entries {
public:
    // Reads a count and that many headings. skip_values(entry) reads past what follows each.
    template <class F>
    void read(frame_reader& in, F skip_values) {
        for (auto left = in.get<std::uint32_t>(); left != 0 && read_heading(in); --left) {
            skip_values(entries_.back());
        }
    }

    // Today's name wins over an earlier one. Null when the save has none by these names.
    saved_entry* claim(std::span<const char* const> names) {
        for (const char* const name : names) {
            if (const auto found = places_.find(name); found != places_.end()) {
                entries_[found->second].claimed = true;
                return &entries_[found->second];
            }
        }
        return nullptr;
    }

    void list_unclaimed(std::vector<std::string>& names) const {
        for (const saved_entry& entry : entries_) {
            if (!entry.claimed) {
                names.push_back(entry.name);
            }
        }
    }

private:
    bool read_heading(frame_reader& in) {
        saved_entry& entry = entries_.emplace_back();
        entry.name = in.get_text();
        entry.description = in.get_text();
        entry.values = in.position();
        places_.emplace(entry.name, entries_.size() - 1);
        in.seek(entry.values - entry.description.size());
        return saved_type_reader::read(in, entry) &&
               ((entry.code == type_code::record && in.position() == entry.values) ||
                in.malformed("a component or resource is not one struct"));
    }

    std::deque<saved_entry> entries_;  // A deque, because a type must not move.
    std::map<std::string_view, std::size_t> places_;
};

}  // namespace recs::detail
