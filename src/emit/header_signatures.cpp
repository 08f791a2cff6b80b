// Function types spelled from the model, because libclang's spellings differ between versions.
#include "emit/header_parts.h"
#include "model/results.h"

namespace recs::gen::emit {
namespace {

using model::access;
using model::parameter_form;
using model::result_kind;

std::string reference_to(const model::schema& schema, const model::use& used) {
    const std::string& type = type_of(schema, used.data).code;
    return used.is_rejected() ? type + "&&" : used.writes() ? type + "&" : "const " + type + "&";
}

std::string term_of(const model::schema& schema, const model::use& used) {
    const std::string& type = type_of(schema, used.data).code;
    if (used.access == access::none) {
        return (used.is_rejected() ? "without<" : "with<") + type + ">";
    }
    return used.access == access::read ? "const " + type : type;
}

// "view<const ::game::A, without<::game::B>>"
std::string with_terms(const model::schema& schema, const model::parameter& parameter) {
    std::vector<std::string> terms;
    terms.reserve(parameter.uses.size());
    for (const model::use& used : parameter.uses) {
        terms.push_back(term_of(schema, used));
    }
    return fmt::format("{}<{}>", parameter.rule().spelling, joined(terms));
}

std::string parameter_type(const model::schema& schema, const model::parameter& parameter) {
    switch (parameter.rule().form) {
    case parameter_form::marked_reference:
        return reference_to(schema, parameter.uses.front());
    case parameter_form::view:
        return (parameter.passed == model::passing::by_const_reference ? "const " : "") +
               with_terms(schema, parameter) + (parameter.passed == model::passing::by_value ? "" : "&");
    case parameter_form::queue:
        return with_terms(schema, parameter) + "&";
    case parameter_form::plain_value:
        break;
    }
    return std::string(parameter.rule().spelling);
}

std::string result_of(const model::schema& schema, const model::system& system) {
    if (!returns_component(system.result)) {
        return system.result == result_kind::nothing ? "void" : "bool";
    }
    const std::string& type = schema.components[system.result_component].code;
    if (system.result == result_kind::set || system.result == result_kind::reset) {
        return system.result == result_kind::set ? "const " + type + "&" : type + "&&";
    }
    return (system.result == result_kind::set_if_const ? "const " : "") + type + "*";
}

std::string parameter_list(const model::schema& schema, const std::vector<model::parameter>& parameters) {
    std::vector<std::string> types;
    types.reserve(parameters.size());
    for (const model::parameter& parameter : parameters) {
        types.push_back(parameter_type(schema, parameter));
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

std::string signature_of(const model::schema& schema, const model::load_hook& hook) {
    return "void" + parameter_list(schema, hook.parameters);
}

}  // namespace recs::gen::emit
