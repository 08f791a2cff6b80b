// A section is one component or resource in a save: a heading of its name and type, and then its values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/save_context.h"
#include "recs/detail/persist/saved_type.h"

namespace recs::detail {

// The name in saves, then earlier ones.
template <class Stored>
std::span<const char* const> saved_names() {
    return std::span{shape<Stored>::recs_names}.subspan(1);
}

template <class Types>
std::uint32_t count_saved(Types types) {
    std::uint32_t saved = 0;
    for_each_saved(types, [&](auto) { ++saved; });
    return saved;
}

template <class Stored>
void write_heading(frame_writer& out, const Stored& sample) {
    out.put_text(saved_names<Stored>()[0]);
    out.put_text(type_describer::describe(sample));
}

struct saved_section : saved_type {
    std::string description;  // The bytes of its type.
    std::size_t values = 0;   // Where they begin.
    bool claimed = false;     // By a type of today's schema.
};

class saved_sections {
public:
    // Reads a count and that many headings. skip_values(section) reads past what follows each.
    template <class F>
    void read(frame_reader& in, F skip_values) {
        for (auto left = in.get<std::uint32_t>(); left != 0 && read_heading(in); --left) {
            skip_values(sections_.back());
        }
    }

    // Null when the save has none by these names.
    saved_section* claim(std::span<const char* const> names) {
        saved_section* const found = find_named(names, sections_);
        if (found != nullptr) {
            found->claimed = true;
        }
        return found;
    }

    void list_unclaimed(std::vector<std::string>& names) const {
        for (const saved_section& section : sections_) {
            if (!section.claimed) {
                names.push_back(section.name);
            }
        }
    }

private:
    bool read_heading(frame_reader& in) {
        saved_section& section = sections_.emplace_back();
        section.name = in.get_text();
        section.description = in.get_text();
        section.values = in.position();
        in.seek(section.values - section.description.size());
        return saved_type_reader::read(in, section) &&
               ((section.code == type_code::record && in.position() == section.values) ||
                in.malformed("a component or resource is not one struct"));
    }

    std::deque<saved_section> sections_;  // A deque, because a type must not move.
};

}  // namespace recs::detail
