// What saves and checksums need to know beyond the public fields: unions, private members, bases that are
// values, handles, and the names of a variant's alternatives. The macros are in
// include/recs/detail/schema/shape.h.
#include <map>

#include "emit/header_names.h"
#include "emit/header_parts.h"
#include "emit/header_shapes.h"

namespace recs::gen::emit {
namespace {

// A union of one type is its first member, which answers to the names of the others too. Their earlier
// names come with its own, and today's follow an empty one.
void write_saved_shape(text& out, const model::record_shape& record) {
    std::map<std::string, std::vector<std::string>> other_names;
    for (const model::field& field : record.fields) {
        if (!field.alias_of.empty()) {
            std::vector<std::string>& names = other_names.try_emplace(field.alias_of, 1).first->second;
            names.push_back(field.name);
            names.insert(names.begin(), field.was.begin(), field.was.end());
        }
    }
    std::vector<std::string> visits;
    std::size_t last_union = 0;
    for (model::field field : record.fields) {
        if (field.mixed_union > last_union) {
            last_union = field.mixed_union;
            visits.push_back(fmt::format("RECS_UNION({})", last_union));
        } else if (field.mixed_union == 0 && !field.shadowed) {
            const std::vector<std::string>& names = other_names[field.name];
            field.was.insert(field.was.end(), names.begin(), names.end());
            visits.push_back(field_visit(field));
        }
    }
    text members;
    members.line("    RECS_FIELDS({})", wrapped(visits, member_indent));
    write_shape_table(out, record, "saved_shape", "record_shape", members);
}

void write_private_shape(text& out, const model::record_shape& record) {
    std::vector<std::string> visits;
    visits.reserve(record.private_fields.size() + record.value_bases.size());
    for (const model::field& field : record.private_fields) {
        visits.push_back(
            fmt::format("RECS_PRIVATE_FIELD({}, {})", visits.size(), names_of(field.name, field.was)));
    }
    for (const std::string& base : record.value_bases) {
        visits.push_back(fmt::format("RECS_BASE({}, {})", base, string_literal(base)));
    }
    text members;
    members.line("    RECS_FIELDS({})", wrapped(visits, member_indent));
    write_shape_table(out, record, "private_shape", "record_shape", members);
}

void write_alternative_name(text& out, const model::shape& type) {
    if (!type.alternative_name.empty()) {
        text members;
        members.line("    RECS_NAMES({})", string_literal(type.alternative_name));
        write_shape_table(out, type, "name_shape", "record_shape", members);
    }
}

void write_layout(text& out, const model::record_shape& record) {
    std::vector<std::string> visits = strings_of(record.fields, [](const model::field& field) {
        return fmt::format("{}({}, {}, {}, {}, {})", field.bit_field ? "RECS_BIT_MEMBER" : "RECS_MEMBER",
                           field.name, field.mixed_union, field.alternative, field.shadowed,
                           names_of(field.name, field.was));
    });
    for (const std::string& name : record.hidden_members) {
        visits.push_back(fmt::format("RECS_HIDDEN_MEMBER({})", names_of(name, {})));
    }
    text members;
    members.line("    RECS_MEMBERS({})", wrapped(visits, member_indent));
    write_shape_table(out, record, "layout_shape", "record_shape", members);
}

}  // namespace

void write_saved_shapes(text& out, const model::program& program) {
    for (const model::record_shape& record : program.records) {
        if (record.has_union()) {
            write_saved_shape(out, record);
        }
        if (record.needs_layout) {
            write_layout(out, record);
        }
        if (!record.private_fields.empty() || !record.value_bases.empty()) {
            write_private_shape(out, record);
        }
        if (record.holds_handles) {
            out.line("void holds_handles(list<{}>);", record.code);
        }
        write_alternative_name(out, record);
    }
    for (const model::enum_shape& enumeration : program.enums) {
        write_alternative_name(out, enumeration);
    }
}

}  // namespace recs::gen::emit
