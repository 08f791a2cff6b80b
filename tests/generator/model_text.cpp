#include "model_text.h"

#include <sstream>

namespace recs::gen::test {
namespace {

template <class Enum, std::size_t N>
const char* word(Enum value, const char* const (&words)[N]) {
    return words[static_cast<std::size_t>(value)];
}

const char* word(const model::use& used) {
    if (used.is_rejected() || used.is_alternative()) {
        return used.is_rejected() ? "reject" : "any of";
    }
    if (used.is_nullable()) {
        return used.writes() ? "maybe write" : "maybe read";
    }
    return word(used.access, {"require", "read", "write", "write", "reduce"});
}

void write_name(std::ostream& out, const char* kind, const model::declaration& named) {
    out << kind << ' ' << named.name;
    if (named.code != "::" + named.name) {
        out << " [" << named.code << ']';
    }
}

void write_stored(std::ostream& out, const char* kind, const model::stored_type& stored) {
    write_name(out, kind, stored);
    out << (stored.saved ? " saved as " : " not saved as ") << stored.saved_name;
    for (const std::string& earlier : stored.was) {
        out << ", was " << earlier;
    }
}

void write_parameters(std::ostream& out, const model::schema& schema,
                      const std::vector<model::parameter>& all) {
    const char* separator = "";
    out << '(';
    for (const model::parameter& each : all) {
        out << separator;
        separator = ", ";
        if (each.rule().form == model::parameter_form::marked_reference) {
            const model::use& used = each.uses.at(0);
            out << word(used) << (used.is_of_component() ? " " : " resource ")
                << type_of(schema, used.data).saved_name;
            continue;
        }
        out << each.rule().name;
        for (const model::use& term : each.uses) {
            out << " <" << word(term) << ' ' << type_of(schema, term.data).saved_name << '>';
        }
        out << word(each.passed, {"", " &", " const&"});
    }
    out << ')';
}

void write_system(std::ostream& out, const model::schema& schema, const model::system& system) {
    write_name(out, "  system", system);
    write_parameters(out, schema, system.parameters);
    out << word(system.result,
                {"", " -> bool", " -> set ", " -> set_if_const ", " -> set_if ", " -> reset "});
    if (system.result != model::result_kind::nothing && system.result != model::result_kind::keep_going) {
        out << schema.components[system.result_component].saved_name;
    }
    if (!schema.group_enum_code.empty()) {
        out << ", in " << schema.groups[system.group].name;
    }
    for (const model::order& order : system.orders) {
        out << word(order.kind, {", after #", ", before #"}) << order.system << ' '
            << schema.systems[order.system].name;
    }
    for (const model::condition& condition : system.conditions) {
        write_name(out, ", if", condition);
        write_parameters(out, schema, condition.parameters);
    }
    if (system.tree_order) {
        out << ", " << system.tree_order->name() << ' '
            << schema.components[system.tree_order->link].saved_name;
    }
    out << (system.once ? ", once" : "") << (system.pure ? ", pure" : "") << '\n';
}

void write_schema(std::ostream& out, const model::schema& schema) {
    write_name(out, "schema", schema);
    out << ", capacity " << schema.capacity << (schema.packed ? ", packed" : "") << '\n';
    if (!schema.group_enum_code.empty()) {
        out << "  groups of " << schema.group_enum_code << ':';
        for (const model::group& group : schema.groups) {
            out << ' ' << group.name << '=' << group.value;
        }
        out << '\n';
    }
    for (std::size_t i = 0; i < schema.components.size(); ++i) {
        const model::component& each = schema.components[i];
        write_stored(out, "  component", each);
        if (each.parent) {
            out << ", child of " << schema.components[*each.parent].saved_name;
        }
        if (each.subtree_end != i + 1) {
            out << ", " << each.subtree_end - i - 1 << " below";
        }
        out << (each.tag ? ", tag" : "") << (each.transient ? ", transient" : "")
            << (each.fresh ? ", fresh" : "") << (each.compared ? ", compared" : "")
            << (each.opaque ? ", opaque" : "");
        if (each.link) {
            out << ", link by " << each.link->target_field << (each.link->tree ? ", tree" : "")
                << (each.link->cascade ? ", cascade" : "");
        }
        out << '\n';
    }
    for (const model::resource& each : schema.resources) {
        write_stored(out, "  resource", each);
        out << (each.reaches_scene ? ", reaches a scene" : "") << '\n';
    }
    for (const model::event& each : schema.events) {
        write_stored(out, "  event", each);
        out << ", kept for " << each.keep << '\n';
    }
    for (const model::system& each : schema.systems) {
        write_system(out, schema, each);
    }
    for (const model::hook& each : schema.hooks) {
        write_name(out, word(each.kind, {"  on_set", "  on_reset"}), each);
        write_parameters(out, schema, each.parameters);
        out << " of " << schema.components[each.component].saved_name << '\n';
    }
    for (const model::load_hook& each : schema.load_hooks) {
        write_name(out, "  on_load", each);
        write_parameters(out, schema, each.parameters);
        out << (each.component ? " of " + schema.components[*each.component].saved_name : "") << '\n';
    }
    for (const model::argument_check& each : schema.argument_checks) {
        out << "  check ";
        for (const std::string& name : each.scope) {
            out << '{' << name << "} ";
        }
        out << each.condition << '\n';
    }
}

void write_record(std::ostream& out, const model::record_shape& record) {
    write_name(out, record.is_union ? "union" : "record", {record.display, record.code, {}});
    out << (record.has_anonymous_member ? " with an anonymous member:" : ":");
    for (const model::field& field : record.fields) {
        out << ' ' << word(field.kind, {"bool", "int", "float", "enum", "array", "record", "other"}) << ' '
            << field.name << (field.bit_field ? " bits" : "") << (field.shadowed ? " shadowed" : "");
        for (const std::string& earlier : field.was) {
            out << " was " << earlier;
        }
        out << ';';
    }
    for (const model::field& field : record.private_fields) {
        out << " private " << field.name << ';';
    }
    out << (record.first_problem().empty() ? "" : " unportable: ") << record.first_problem() << '\n';
}

}  // namespace

std::string model_text(const model::program& program) {
    std::ostringstream out;
    for (const model::schema& schema : program.schemas) {
        write_schema(out, schema);
    }
    for (const model::record_shape& record : program.records) {
        write_record(out, record);
    }
    for (const model::enum_shape& each : program.enums) {
        write_name(out, "enum", {each.display, each.code, {}});
        out << ':';
        for (const std::string& name : each.enumerators) {
            out << ' ' << name;
        }
        out << '\n';
    }
    return out.str();
}

}  // namespace recs::gen::test
