// Finds what a saved record holds for one of today's unions, and reads it. A union is never converted,
// because any of its members may be the live one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recs/detail/persist/describe.h"
#include "recs/detail/persist/saved_values.h"

namespace recs::detail {

// A saved field, and the member of a union that has its name and type.
struct member_source {
    const saved_type* saved = nullptr;
    const member_layout* member = nullptr;  // Null when the field is the union's bytes.
    std::vector<member_source> parts;
};

class union_matcher {
public:
    explicit union_matcher(frame_reader& in) : in_{in} {}

    // Empty when the union is new, or has been refused.
    std::vector<member_source> match(const saved_type& record, const union_layout& layout) {
        std::vector<member_source> sources = find_sources(record, layout.members);
        if (!sources.empty() && sources.front().saved == sources.back().saved &&
            sources[0].saved->code == type_code::mixed_union) {
            const saved_type& saved = *sources[0].saved;
            sources.clear();
            if (has_same_members(saved, layout)) {
                sources.push_back({&saved, nullptr, {}});
            }
        } else if (!sources.empty() && !match_fields(sources, layout.members)) {
            refuse(in_, *sources[0].saved, "it lies in a union, and is not laid out as it was saved");
            sources.clear();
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
    static std::vector<member_source> find_sources(const saved_type& record,
                                                   const std::vector<member_layout>& members) {
        std::vector<member_source> sources;
        for (const member_layout& member : members) {
            if (const saved_type* const field = record.find_field(member.names)) {
                sources.push_back({field, &member, {}});
            }
        }
        std::sort(sources.begin(), sources.end(), [](const member_source& a, const member_source& b) {
            return a.saved != b.saved ? a.saved < b.saved : a.member < b.member;
        });
        return sources;
    }

    // A new member does no harm, since it was not the live one.
    bool has_same_members(const saved_type& saved, const union_layout& layout) {
        std::map<std::string_view, const member_layout*> today;
        for (const member_layout& member : layout.members) {
            for (const char* const name : member.names) {
                today.emplace(name, &member);
            }
        }
        for (const saved_member& old : saved.members) {
            const auto found = today.find(old.name);
            if (found == today.end() || layout_text(*found->second) != old.layout) {
                return refuse(in_, saved.parent->path() + '.' + old.name,
                              found == today.end() ? "it was saved in a union that no longer has it"
                                                   : "it was saved in a union, and has changed since");
            }
        }
        return saved.size <= layout.mask.size() || in_.malformed("a union is larger than its members");
    }

    // The save has fields and not bytes: it knew only the union's first member, or there was no union.
    // They give the same bytes if they have their types and order, and nothing has come between them.
    static bool match_fields(std::vector<member_source>& sources, const std::vector<member_layout>& members) {
        if (!merge_other_names(sources)) {
            return false;
        }
        std::map<std::size_t, std::size_t> alternatives;  // The one that was saved, by union.
        std::uint64_t end = 0;
        for (member_source& source : sources) {
            const member_layout& member = *source.member;
            const std::size_t chosen =
                alternatives.emplace(member.mixed_union, member.alternative).first->second;
            if (member.start < end || member.alternative != chosen || !match_type(source)) {
                return false;
            }
            end = member.start + member.width;
        }
        return std::all_of(members.begin(), members.end(), [&](const member_layout& member) {
            const auto chosen = alternatives.find(member.mixed_union);
            const auto next = std::partition_point(sources.begin(), sources.end(), [&](const auto& source) {
                return source.member->start + source.member->width <= member.start;
            });
            return (chosen != alternatives.end() && chosen->second != member.alternative) ||
                   (next != sources.end() && next->member->start < member.start + member.width);
        });
    }

    // The members of what was a union of one type share a source, and each must still be that value.
    static bool merge_other_names(std::vector<member_source>& sources) {
        std::vector<member_source> merged;
        for (member_source& source : sources) {
            if (merged.empty() || merged.back().saved != source.saved) {
                merged.push_back(std::move(source));
            } else if (layout_text(*merged.back().member) != layout_text(*source.member)) {
                return false;
            }
        }
        sources = std::move(merged);
        return true;
    }

    static bool match_type(member_source& source) {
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
            source.parts.push_back({saved.children.data(), member.parts.data(), {}});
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
        std::map<std::string_view, std::uint64_t> old;
        for (const saved_enumerator& each : saved.enumerators) {
            old.emplace(each.name, each.value);
        }
        return old == decltype(old){member.enumerators.begin(), member.enumerators.end()};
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
            refuse_value(in_, *source.saved, text_of(value));
        }
    }

    frame_reader& in_;
};

}  // namespace recs::detail
