// The static assertions that keep a stale header from building.
#include <map>

#include "emit/header_parts.h"
#include "emit/header_signatures.h"
#include "model/code.h"

namespace recs::gen::emit {
namespace {

const char* test_for(model::field_kind kind) {
    switch (kind) {
    case model::field_kind::boolean:
        return "bool_field";
    case model::field_kind::integer:
        return "integer_field";
    case model::field_kind::floating:
        return "floating_field";
    case model::field_kind::enumeration:
        return "enum_field";
    case model::field_kind::array:
        return "array_field";
    case model::field_kind::record:
        return "class_field";
    case model::field_kind::other:
        break;
    }
    return "any_field";
}

std::vector<std::string> field_conditions(const model::record_shape& record) {
    std::vector<std::string> conditions;
    for (const model::field& field : record.fields) {
        conditions.push_back(fmt::format("{}<decltype(recs_type::{})>", test_for(field.kind), field.name));
        if (!field.alias_of.empty()) {
            conditions.push_back(fmt::format("same_field<decltype(recs_type::{}), decltype(recs_type::{})>",
                                             field.name, field.alias_of));
        }
    }
    return conditions;
}

// A template, so that a missing field is false and not an error without the remedy.
void write_check(text& out, const std::string& code, const std::vector<std::string>& conditions) {
    out.line("static_assert([]<class recs_type>(list<recs_type>) {{ return requires {{ requires");
    out.line("    {}; }}; }}(list<{}>{{}}), RECS_STALE);", joined(conditions, " &&\n    "), code);
}

void write_field_check(text& out, const model::record_shape& record) {
    std::vector<std::string> conditions = field_conditions(record);
    if (record.fields.empty()) {
        conditions.emplace_back(record.has_countable_fields ? "without_fields<recs_type>"
                                                            : "class_field<recs_type>");
    } else if (!record.has_anonymous_member && record.has_countable_fields && !record.is_union) {
        const std::vector<std::string> one_too_many(record.fields.size() + 1, "{}");
        conditions.push_back(fmt::format("(!requires {{ recs_type{{{}}}; }})", joined(one_too_many)));
    }
    write_check(out, record.code, conditions);
}

// For an unmarked type, which the fingerprint does not cover.
void write_union_check(text& out, const model::record_shape& record) {
    std::vector<std::string> conditions = field_conditions(record);
    if (record.filled_by_member && !record.has_anonymous_member) {
        const std::vector<std::string> types = strings_of(record.fields, [](const model::field& field) {
            return fmt::format("decltype(recs_type::{})", field.name);
        });
        conditions.push_back(fmt::format("union_within<recs_type, {}>", joined(types)));
    }
    // C libraries define the members of their unions as macros, as with sa_handler.
    const std::vector<std::string> unhidden = strings_of(
        record.fields, [](const model::field& field) { return fmt::format("!defined({})", field.name); });
    out.line("#if {}", joined(unhidden, " && "));
    write_check(out, record.code, conditions);
    out.line("#endif");
}

template <class Functions>
void write_signature_checks(text& out, const model::schema& schema, const Functions& functions) {
    for (const auto& function : functions) {
        out.line("static_assert(signature<{}>::fits({}), RECS_STALE);", signature_of(schema, function),
                 function.code);
    }
}

}  // namespace

void write_argument_checks(text& out, const model::schema& schema) {
    for (const model::argument_check& check : schema.argument_checks) {
        std::string closing;
        for (std::size_t depth = 0; depth < check.scope.size(); ++depth) {
            closing += " }";
        }
        out.line("{}static_assert({}, RECS_STALE);{}", model::open_namespaces(check.scope), check.condition,
                 closing);
    }
}

void write_declaration_checks(text& out, const model::program& program) {
    std::map<std::string, const model::record_shape*> records;
    for (const model::record_shape& record : program.records) {
        records.emplace(record.code, &record);
    }
    for (const model::schema& schema : program.schemas) {
        for_each_stored_type(schema, [&](const model::stored_type& type) {
            if (const auto record_entry = records.find(type.code); record_entry != records.end()) {
                write_field_check(out, *record_entry->second);
                records.erase(record_entry);
            }
        });
        for (const model::component& each : schema.components) {
            if (each.link) {
                write_check(
                    out, each.code,
                    {fmt::format("same_field<decltype(recs_type::{}), entity>", each.link->target_field)});
            }
        }
        for (const model::system& system : schema.systems) {
            write_signature_deducer(out, schema, system);
            write_signature_checks(out, schema, system.conditions);
        }
        write_signature_checks(out, schema, schema.systems);
        write_signature_checks(out, schema, schema.hooks);
        write_signature_checks(out, schema, schema.load_hooks);
    }
    for (const model::record_shape& record : program.records) {
        if (record.has_union() && records.contains(record.code)) {
            write_union_check(out, record);
        }
    }
}

}  // namespace recs::gen::emit
