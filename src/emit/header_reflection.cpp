// The names and fields of every type, with the macros of include/recs/detail/schema/shape.h.
#include <map>

#include "emit/header_names.h"
#include "emit/header_parts.h"
#include "emit/header_shapes.h"
#include "fingerprint/sha1.h"

namespace recs::gen::emit {
namespace {

void write_fields(text& out, const model::record_shape& record) {
    std::vector<std::string> visits;
    for (const model::field& field : record.fields) {
        if (!field.shadowed) {
            visits.push_back(field_visit(field));
        }
    }
    if (!visits.empty()) {
        out.line("    RECS_FIELDS({})", wrapped(visits, member_indent));
    }
    if (record.has_private_parts) {
        out.line("    RECS_HAS_PRIVATE_PARTS");
    }
}

// The macros add what to do about it.
void write_unportable(text& out, const model::record_shape& record, const std::string& subject) {
    const auto message = [&](const std::string& reason) {
        return string_literal(fmt::format("recs: {} cannot be saved: {}", subject, reason));
    };
    if (!record.unportable.empty()) {
        out.line("    RECS_NEEDS_CODEC({})", message(record.unportable));
        return;
    }
    std::vector<std::string> checks;
    for (const model::field& field : record.fields) {
        if (!field.problem.empty()) {
            checks.push_back(
                fmt::format("RECS_CODEC_FOR_FIELD({}, {})", field.name,
                            message(fmt::format("its member '{}' {}", field.name, field.problem))));
        }
    }
    if (!checks.empty()) {
        out.line("    RECS_CODECS({})", "\n        " + joined(checks, ";\n        "));
    }
}

}  // namespace

void write_prefixes(text& out, const model::program& program) {
    for (const auto& name : program.prefixes) {
        if (const auto* alias = std::get_if<model::type_alias>(&name)) {
            out.line("using {} = {};", alias->name, alias->code);
        } else {
            const auto& access = std::get<model::member_access>(name);
            out.line("template struct private_access<{}, {},\n    &{}, 0x{}>;", access.record_code,
                     access.place, access.member_code, fingerprint::short_digest(access.record_code));
        }
    }
}

void write_reflection(text& out, const model::program& program) {
    std::map<std::string, std::pair<std::string, saved_names>> structs;  // The marked ones, by their code.
    for (const model::schema& schema : program.schemas) {
        const std::map<std::string, saved_names> names = saved_names_of(schema);
        for_each_stored_type(schema, [&](const model::stored_type& type) {
            if (!type.is_alias_or_enum) {
                structs[type.code] = {type.name, names.at(type.code)};
            }
        });
    }
    out.line(
        "// For reflection and saves. These are templates, which are compiled only where they are used.");
    for (const model::record_shape& record : program.records) {
        if (const auto entry = structs.find(record.code); entry != structs.end()) {
            const auto& [name, names] = entry->second;
            out.line("template <> struct shape<{}> : stored_shape<{}> {{", record.code, names.saved);
            out.line("    {}", names.macro);
            write_fields(out, record);
            write_unportable(out, record, "'" + name + "'");
            out.line("}};");
            continue;
        }
        text members;
        write_fields(members, record);
        write_unportable(members, record, "a type inside this component or resource");
        write_shape_table(out, record, "class_shape", "record_shape", members);
    }
    for (const model::enum_shape& enumeration : program.enums) {
        const std::vector<std::string> visits =
            strings_of(enumeration.enumerators, [](const std::string& name) {
                return fmt::format("RECS_ENUMERATOR({}, {})", name, string_literal(name));
            });
        text members;
        if (!visits.empty()) {
            members.line("    RECS_ENUMERATORS({})", wrapped(visits, member_indent));
        }
        write_shape_table(out, enumeration, "shared_shape", "enum_shape", members);
    }
}

}  // namespace recs::gen::emit
