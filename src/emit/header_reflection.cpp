// The names and fields of every type, in the words of include/recs/detail/shape.h.
#include <map>
#include <set>

#include "emit/header_parts.h"
#include "fingerprint/sha1.h"

namespace recs::gen::emit {
namespace {

std::string names_of(const std::string& name, const std::vector<std::string>& earlier) {
    std::vector<std::string> literals = {string_literal(name)};
    for (const std::string& each : earlier) {
        literals.push_back(string_literal(each));
    }
    return joined(literals);
}

void write_fields(text& out, const model::record_shape& record) {
    std::vector<std::string> visits;
    for (const model::field& field : record.fields) {
        if (field.shadowed) {
            continue;
        }
        const std::string names = names_of(field.name, field.was);
        visits.push_back(field.bit_field ? fmt::format("RECS_BIT_FIELD({}, {})", field.name, names)
                                         : fmt::format("RECS_FIELD({}, {})", field.name, names));
    }
    if (!visits.empty()) {
        out.line("    RECS_FIELDS({})", wrapped(visits, 8));
    }
}

void write_refusal(text& out, const model::record_shape& record, const std::string& subject,
                   const char* owner) {
    if (!record.unportable.empty()) {
        out.line("    RECS_UNPORTABLE({})",
                 string_literal(fmt::format("recs: {} cannot be saved: {}; mark {} 'saved = false'", subject,
                                            record.unportable, owner)));
    }
}

struct stored {
    const model::stored_type* type = nullptr;
    bool saved = true;
    std::vector<std::string> earlier_names;
};

void write_stored(text& out, const stored& entry, const model::record_shape& record) {
    const model::stored_type& type = *entry.type;
    out.line("template <> struct shape<{}> : stored_shape<{}> {{", type.code, entry.saved);
    out.line("    RECS_NAMES({}, {})", string_literal(type.name),
             names_of(type.saved_name, entry.earlier_names));
    write_fields(out, record);
    write_refusal(out, record, "'" + type.name + "'", "it");
    out.line("}};");
}

// Another generated header may describe the same type, and reach it by another route. So the table
// is named after its text and defined once, and is tied to the type by a declaration, which may repeat.
void write_shared(text& out, const model::shape& type, const char* base, const text& members) {
    const std::string digest = fingerprint::sha1(base + members.str()).substr(0, 12);
    out.line("// {}", type.display);
    out.line("#ifndef RECS_SHAPE_{0}\n#define RECS_SHAPE_{0}", digest);
    out.line("struct recs_shape_{} : {} {{\n{}}};", digest, base, members.str());
    out.line("#endif");
    out.line("recs_shape_{} shared_shape(list<{}>);", digest, type.code);
}

// A child follows its parent: it is not saved without it, and is renamed with it.
void add_components(std::map<std::string, stored>& entries, const model::schema& schema) {
    std::set<std::string> taken;
    for (const model::component& component : schema.components) {
        taken.insert(component.saved_name);
        taken.insert(component.was.begin(), component.was.end());
    }
    for (const model::component& component : schema.components) {
        stored& entry = entries[component.code] = {&component, component.saved, component.was};
        if (!component.parent) {
            continue;
        }
        const stored& parent = entries.at(schema.components[*component.parent].code);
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

void write_reflection(text& out, const model::program& program) {
    std::map<std::string, stored> entries;
    for (const model::schema& schema : program.schemas) {
        add_components(entries, schema);
        for (const model::resource& resource : schema.resources) {
            entries[resource.code] = {&resource, resource.saved, resource.was};
        }
    }
    out.line(
        "// For reflection and saves. These are templates, which are compiled only where they are used.");
    for (const model::record_shape& record : program.records) {
        if (const auto found = entries.find(record.code); found != entries.end()) {
            write_stored(out, found->second, record);
            continue;
        }
        text members;
        write_fields(members, record);
        write_refusal(members, record, "a type inside this component or resource", "its owner");
        write_shared(out, record, "record_shape", members);
    }
    for (const model::enum_shape& enumeration : program.enums) {
        std::vector<std::string> visits;
        visits.reserve(enumeration.enumerators.size());
        for (const std::string& name : enumeration.enumerators) {
            visits.push_back(fmt::format("RECS_ENUMERATOR({}, {})", name, string_literal(name)));
        }
        text members;
        if (!visits.empty()) {
            members.line("    RECS_ENUMERATORS({})", wrapped(visits, 8));
        }
        write_shared(out, enumeration, "enum_shape", members);
    }
}

}  // namespace recs::gen::emit
