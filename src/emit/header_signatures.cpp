// Function types spelled from the model, because libclang's spellings differ between versions.
#include "emit/header_parts.h"

namespace recs::gen::emit {
namespace {

using model::access;
using model::parameter_kind;
using model::result_kind;

std::string reference_to(const std::string& type, access mode) {
    return mode == access::read ? "const " + type + "&" : type + (mode == access::write ? "&" : "&&");
}

std::string terms_of(const model::schema& schema, const model::parameter& parameter) {
    std::vector<std::string> terms;
    for (const model::term& term : parameter.terms) {
        const std::string& type = schema.components[term.component].code;
        terms.push_back(term.presence_only           ? "with<" + type + ">"
                        : term.mode == access::read  ? "const " + type
                        : term.mode == access::write ? type
                                                     : "without<" + type + ">");
    }
    return joined(terms);
}

std::string type_of(const model::schema& schema, const model::parameter& parameter) {
    switch (parameter.kind) {
    case parameter_kind::component:
        return reference_to(schema.components[parameter.target].code, parameter.mode);
    case parameter_kind::resource:
        return reference_to(schema.resources[parameter.target].code, parameter.mode);
    case parameter_kind::index:
        return "index";
    case parameter_kind::cursor:
        return "cursor";
    case parameter_kind::count:
        return "count";
    case parameter_kind::entity:
        return "entity";
    case parameter_kind::commands:
        return "commands<" + terms_of(schema, parameter) + ">&";
    case parameter_kind::view:
        break;
    }
    std::string view = "view<" + terms_of(schema, parameter) + ">";
    if (parameter.passed == model::passing::by_value) {
        return view;
    }
    return reference_to(view,
                        parameter.passed == model::passing::by_reference ? access::write : access::read);
}

std::string result_of(const model::schema& schema, const model::system& system) {
    if (system.result == result_kind::nothing || system.result == result_kind::keep_going) {
        return system.result == result_kind::nothing ? "void" : "bool";
    }
    const std::string& type = schema.components[system.result_component].code;
    if (system.result == result_kind::set || system.result == result_kind::reset) {
        return reference_to(type, system.result == result_kind::set ? access::read : access::reject);
    }
    return (system.result == result_kind::set_if_const ? "const " : "") + type + "*";
}

std::string parameter_list(const model::schema& schema, const std::vector<model::parameter>& parameters) {
    std::vector<std::string> types;
    types.reserve(parameters.size());
    for (const model::parameter& parameter : parameters) {
        types.push_back(type_of(schema, parameter));
    }
    return '(' + joined(types) + ')';
}

}  // namespace

std::string signature_of(const model::schema& schema, const model::system& system) {
    return result_of(schema, system) + parameter_list(schema, system.parameters);
}

std::string signature_of(const model::schema& schema, const model::hook& hook) {
    return "void" + parameter_list(schema, hook.parameters);
}

}  // namespace recs::gen::emit
