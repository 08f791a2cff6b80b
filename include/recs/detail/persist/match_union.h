// Finds what a saved record holds for one of today's unions, and reads it. A union is never converted,
// because any of its members may be the live one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "recs/detail/base/sorting.h"
#include "recs/detail/persist/layout_text.h"
#include "recs/detail/persist/match_enum.h"
#include "recs/detail/persist/saved_values.h"

namespace recs::detail {

// A saved field, and the member of a union that has its name and type.
struct member_source {
    const saved_type* saved = nullptr;
    const member_layout* member = nullptr;  // Null when the field is the union's bytes.
    arena_list<member_source> parts;
};

class union_matcher {
public:
    explicit union_matcher(frame_reader& in) : in_{in} {}

    // Empty when the union is new, or has been refused.
    RECS_COLD arena_list<member_source> match(const saved_type& record, const union_layout& layout) {
        arena_list<member_source> sources = find_sources(record, layout.members);
        if (!sources.empty() && sources[0].saved == sources.end()[-1].saved &&
            sources[0].saved->code == type_code::mixed_union) {
            const saved_type& saved = *sources[0].saved;
            sources.truncate(0);
            if (has_same_members(saved, layout)) {
                sources.add(in_.memory(), {&saved, nullptr, {}});
            }
        } else if (!sources.empty() && !match_fields(sources, layout.members)) {
            refuse(in_, *sources[0].saved, "it lies in a union, and is not laid out as it was saved");
            sources.truncate(0);
        }
        return sources;
    }

    void read(const member_source& source, union_bytes to) {
        if (source.member != nullptr) {
            read_member_value(source, to.bytes);
        } else if (const std::byte* const bytes = in_.take(source.saved->size)) {
            to.assign(bytes, static_cast<std::size_t>(source.saved->size));
        }
    }

private:
    // In the order of the save.
    arena_list<member_source> find_sources(const saved_type& record,
                                           const arena_list<member_layout>& members) {
        arena_list<member_source> sources;
        for (const member_layout& member : members) {
            if (const saved_type* const field = record.find_field(member.names.begin(), member.names.end())) {
                sources.add(in_.memory(), {field, &member, {}});
            }
        }
        merge_sort(sources.begin(), sources.end(),
                   [](const member_source& a, const member_source& b) { return a.saved < b.saved; });
        return sources;
    }

    // A new member does no harm, since it was not the live one.
    bool has_same_members(const saved_type& saved, const union_layout& layout) {
        arena scratch;
        sorted_keys today;
        for (std::size_t place = 0; place != layout.members.size(); ++place) {
            for (const char* const name : layout.members[place].names) {
                today.add(scratch, name, place);
            }
        }
        today.sort();
        for (const saved_member& old : saved.members) {
            const std::size_t place = today.find(old.name);
            if (place == nowhere || !has_layout(layout.members[place], old.layout)) {
                return refuse(in_, join_text(scratch, {saved.parent->path(scratch), ".", old.name}),
                              {place == nowhere ? "it was saved in a union that no longer has it"
                                                : "it was saved in a union, and has changed since"});
            }
        }
        return saved.size <= layout.mask.size() || in_.malformed("a union is larger than its members");
    }

    // The save has fields and not bytes: it knew only the union's first member, or there was no union.
    // They give the same bytes if they have their types and order, and nothing has come between them.
    bool match_fields(arena_list<member_source>& sources, const arena_list<member_layout>& members) {
        if (!merge_other_names(sources)) {
            return false;
        }
        std::uint64_t end = 0;
        for (member_source& source : sources) {
            const member_layout& member = *source.member;
            if (member.start < end || is_other_alternative(sources, member) || !match_type(source)) {
                return false;
            }
            end = member.start + member.width;
        }
        for (const member_layout& member : members) {
            const member_source* const next =
                find_boundary(sources.begin(), sources.end(), [&](const member_source& source) {
                    return source.member->start + source.member->width <= member.start;
                });
            const bool is_covered =
                next != sources.end() && next->member->start < member.start + member.width;
            if (!is_covered && !is_other_alternative(sources, member)) {
                return false;
            }
        }
        return true;
    }

    // Than the one of its union that was saved.
    static bool is_other_alternative(const arena_list<member_source>& sources, const member_layout& member) {
        for (const member_source& source : sources) {
            if (source.member->mixed_union == member.mixed_union) {
                return source.member->alternative != member.alternative;
            }
        }
        return false;
    }

    static bool has_layout(const member_layout& member, std::string_view layout) {
        arena scratch;
        return layout_text(scratch, member) == layout;
    }

    // The members of what was a union of one type share a source, and each must still be that value.
    static bool merge_other_names(arena_list<member_source>& sources) {
        arena scratch;
        std::size_t kept = 0;
        for (const member_source& source : sources) {
            if (kept == 0 || sources[kept - 1].saved != source.saved) {
                sources[kept++] = source;
            } else if (!has_layout(*source.member, layout_text(scratch, *sources[kept - 1].member))) {
                return false;
            }
        }
        sources.truncate(kept);
        return true;
    }

    bool match_type(member_source& source) {
        const saved_type& saved = *source.saved;
        const member_layout& member = *source.member;
        const bool same_width = !saved.has_own_width || saved.size == member.size;
        switch (member.kind) {
        case member_kind::boolean:
            return saved.code == type_code::boolean;
        case member_kind::integer:
            return same_width &&
                   saved.code == (member.is_signed ? type_code::signed_integer : type_code::unsigned_integer);
        case member_kind::enumeration:
            return same_width && saved.code == type_code::enumeration && has_same_enumerators(saved, member);
        case member_kind::floating:
            return saved.code == (member.size == 4 ? type_code::float32 : type_code::float64);
        case member_kind::handle:
            return saved.code == type_code::handle;
        case member_kind::array:
            if (saved.code != type_code::array || saved.length != member.length()) {
                return false;
            }
            source.parts.add(in_.memory(), {saved.children.begin(), member.parts.begin(), {}});
            return match_type(source.parts[0]);
        case member_kind::record:
            source.parts = find_sources(saved, member.parts);
            return saved.code == type_code::record && match_fields(source.parts, member.parts) &&
                   source.parts.size() == saved.children.size();
        case member_kind::opaque:
            break;
        }
        return false;
    }

    static bool has_same_enumerators(const saved_type& saved, const member_layout& member) {
        // Format 1 may lack those of an enum inside a class template.
        if (!saved.has_own_width && saved.enumerators.empty()) {
            return true;
        }
        arena scratch;
        const enumerator_keys before{scratch, saved.enumerators};
        const enumerator_keys now{scratch, member.enumerators};
        bool same = true;
        for (const enumerator& old : saved.enumerators) {
            same = same && now.names.find(old.name) != nowhere;
        }
        for (const enumerator& each : member.enumerators) {
            const std::size_t old = before.names.find(each.name);
            same = same && old != nowhere && saved.enumerators[old].value == each.value;
        }
        return same;
    }

    void read_member_value(const member_source& source, std::byte* holder) {
        const member_layout& member = *source.member;
        if (member.kind == member_kind::array) {
            for (std::size_t at = 0; at < member.size && in_.ok(); at += member.parts[0].size) {
                read_member_value(source.parts[0], holder + member.offset() + at);
            }
        } else if (member.kind == member_kind::record) {
            for (const member_source& part : source.parts) {
                read_member_value(part, holder + member.offset());
            }
            in_.skip(source.parts.empty() ? 1 : 0);
        } else if (const wide_integer value = read_bits(in_, *source.saved);
                   !write_member(member, holder, value.bits)) {
            refuse_value(in_, *source.saved, value);
        }
    }

    frame_reader& in_;
};

}  // namespace recs::detail
