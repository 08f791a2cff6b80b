// The names and fields of every type, with the macros of include/recs/detail/schema/shape.h.
#include <map>
#include <set>

#include "emit/header_parts.h"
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
}

void write_unportable(text& out, const model::record_shape& record, const std::string& subject,
                      const char* owner) {
    if (!record.unportable.empty()) {
        out.line("    RECS_UNPORTABLE({})",
                 string_literal(fmt::format("recs: {} cannot be saved: {}; mark {} 'saved = false'", subject,
                                            record.unportable, owner)));
    }
}

struct saved_type {
    const model::stored_type* type = nullptr;
    bool saved = true;
    std::vector<std::string> earlier_names;
};

void write_saved_type(text& out, const saved_type& entry, const model::record_shape& record) {
    const model::stored_type& type = *entry.type;
    out.line("template <> struct shape<{}> : stored_shape<{}> {{", type.code, entry.saved);
    out.line("    RECS_NAMES({}, {})", string_literal(type.name),
             names_of(type.saved_name, entry.earlier_names));
    write_fields(out, record);
    write_unportable(out, record, "'" + type.name + "'", "it");
    out.line("}};");
}

// A child follows its parent: it is not saved without it, and is renamed with it.
void add_components(std::map<std::string, saved_type>& entries, const model::schema& schema) {
    std::set<std::string> taken;
    for (const model::component& component : schema.components) {
        taken.insert(component.saved_name);
        taken.insert(component.was.begin(), component.was.end());
    }
    for (const model::component& component : schema.components) {
        saved_type& entry = entries[component.code] = {&component, component.saved, component.was};
        if (!component.parent) {
            continue;
        }
        const saved_type& parent = entries.at(schema.components[*component.parent].code);
        entry.saved = entry.saved && parent.saved;
        for (const std::string& earlier : parent.earlier_names) {
            std::string name = earlier + component.saved_name.substr(parent.type->saved_name.size());
            if (taken.insert(name).second) {
                entry.earlier_names.push_back(std::move(name));
            }
        }
    }
}

}  // namespace

std::string names_of(const std::string& name, const std::vector<std::string>& earlier) {
    std::vector<std::string> literals = {string_literal(name)};
    for (const std::string& each : earlier) {
        literals.push_back(string_literal(each));
    }
    return joined(literals);
}

std::string field_visit(const model::field& field) {
    return fmt::format("{}({}, {})", field.bit_field ? "RECS_BIT_FIELD" : "RECS_FIELD", field.name,
                       names_of(field.name, field.was));
}

// Another generated header may describe the same type, and reach it by another route. So the table
// is named after its text and defined once, and is tied to the type by a declaration, which may repeat.
void write_shared(text& out, const model::shape& type, const char* function, const char* base,
                  const text& members) {
    // 48 bits: short enough to read, and too many for the tables of one program to collide.
    constexpr std::size_t digest_digits = 12;
    const std::string digest = fingerprint::sha1(base + members.str()).substr(0, digest_digits);
    out.line("// {}", type.display);
    out.line("#ifndef RECS_SHAPE_{0}\n#define RECS_SHAPE_{0}", digest);
    out.line("struct recs_shape_{} : {} {{\n{}}};", digest, base, members.str());
    out.line("#endif");
    out.line("recs_shape_{} {}(list<{}>);", digest, function, type.code);
}

void write_reflection(text& out, const model::program& program) {
    std::map<std::string, saved_type> entries;
    for (const model::schema& schema : program.schemas) {
        add_components(entries, schema);
        for (const model::resource& resource : schema.resources) {
            entries[resource.code] = {&resource, resource.saved, resource.was};
        }
    }
    out.line(
        "// For reflection and saves. These are templates, which are compiled only where they are used.");
    for (const model::record_shape& record : program.records) {
        if (const auto entry = entries.find(record.code); entry != entries.end()) {
            write_saved_type(out, entry->second, record);
            continue;
        }
        text members;
        write_fields(members, record);
        write_unportable(members, record, "a type inside this component or resource", "its owner");
        write_shared(out, record, "shared_shape", "record_shape", members);
    }
    for (const model::enum_shape& enumeration : program.enums) {
        std::vector<std::string> visits;
        visits.reserve(enumeration.enumerators.size());
        for (const std::string& name : enumeration.enumerators) {
            visits.push_back(fmt::format("RECS_ENUMERATOR({}, {})", name, string_literal(name)));
        }
        text members;
        if (!visits.empty()) {
            members.line("    RECS_ENUMERATORS({})", wrapped(visits, member_indent));
        }
        write_shared(out, enumeration, "shared_shape", "enum_shape", members);
    }
}

}  // namespace recs::gen::emit
