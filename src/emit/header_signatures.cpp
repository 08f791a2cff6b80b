#include "emit/header_signatures.h"

#include "fingerprint/sha1.h"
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

std::string qualified_type(const model::schema& schema, const model::use& used) {
    return (used.access == access::read ? "const " : "") + type_of(schema, used.data).code;
}

std::string term_of(const model::schema& schema, const model::use& used) {
    const std::string type = qualified_type(schema, used);
    if (used.access == access::none) {
        return (used.is_rejected() ? "without<" : used.is_alternative() ? "any_of<" : "with<") + type + ">";
    }
    return used.is_nullable() ? "maybe<" + type + ">" : type;
}

// "view<const ::game::A, without<::game::B>>" or "linked<::game::L, const ::game::A>"
std::string view_type(const model::schema& schema, const model::parameter& parameter) {
    std::vector<std::string> terms;
    for (const model::use& used : parameter.uses) {
        if (terms.empty() && parameter.rule().follows_link()) {
            terms.push_back(type_of(schema, used.data).code);
        } else if (parameter.rule().form == parameter_form::link_target) {
            terms.push_back(qualified_type(schema, used));
        } else if (used.term == terms.size()) {
            terms.push_back(term_of(schema, used));
        } else {
            terms.back().insert(terms.back().size() - 1, ", " + qualified_type(schema, used));
        }
    }
    return fmt::format("{}<{}>", parameter.rule().spelling, joined(terms));
}

// libclang does not show which function a reduce names, so the compiler deduces it.
std::string merge_of(const model::use& used) {
    return fmt::format("recs_merge_{}", used.data.id);
}

// "commands<::game::A, ::game::B>"
std::string with_arguments(const model::schema& schema, const model::parameter& parameter) {
    const std::vector<std::string> arguments = strings_of(parameter.uses, [&](const model::use& used) {
        return type_of(schema, used.data).code + (used.reduces() ? ", " + merge_of(used) : "");
    });
    return fmt::format("{}<{}>", parameter.rule().spelling, joined(arguments));
}

std::string as_passed(const std::string& type, model::passing passed) {
    return (passed == model::passing::by_const_reference ? "const " : "") + type +
           (passed == model::passing::by_value ? "" : "&");
}

std::string parameter_type(const model::schema& schema, const model::parameter& parameter) {
    switch (parameter.rule().form) {
    case parameter_form::marked_reference:
        return reference_to(schema, parameter.uses.front());
    case parameter_form::marked_pointer:
        return qualified_type(schema, parameter.uses.front()) + "*";
    case parameter_form::view:
    case parameter_form::link_target:
    case parameter_form::link_holders:
        return as_passed(view_type(schema, parameter), parameter.passed);
    case parameter_form::filter:
    case parameter_form::event_range:
        return as_passed(with_arguments(schema, parameter), parameter.passed);
    case parameter_form::output:
        return with_arguments(schema, parameter) + "&";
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
    const std::vector<std::string> types = strings_of(
        parameters, [&](const model::parameter& parameter) { return parameter_type(schema, parameter); });
    return '(' + joined(types) + ')';
}

std::string pattern_of(const model::schema& schema, const model::system& system) {
    return result_of(schema, system) + parameter_list(schema, system.parameters);
}

// Several headers may declare one deducer, so it is named after its text.
std::string deducer_of(const model::schema& schema, const model::system& system) {
    return "recs_signature_" + fingerprint::short_digest(pattern_of(schema, system));
}

}  // namespace

void write_signature_deducer(text& out, const model::schema& schema, const model::system& system) {
    std::vector<std::string> merges;
    for (const model::use& used : uses_of(system.parameters)) {
        if (used.reduces()) {
            merges.push_back("auto " + merge_of(used));
        }
    }
    if (!merges.empty()) {
        out.line("template <{}>", joined(merges));
        out.line("signature<{}> {}({} (*){});", pattern_of(schema, system), deducer_of(schema, system),
                 result_of(schema, system), parameter_list(schema, system.parameters));
        out.line("signature<void()> {}(...);", deducer_of(schema, system));
    }
}

std::string signature_of(const model::schema& schema, const model::system& system) {
    return any_use(system.parameters, &model::use::reduces)
               ? fmt::format("decltype({}({}))::recs_type", deducer_of(schema, system), system.code)
               : pattern_of(schema, system);
}

std::string signature_of(const model::schema& schema, const model::condition& condition) {
    return "bool" + parameter_list(schema, condition.parameters);
}

std::string signature_of(const model::schema& schema, const model::hook& hook) {
    return "void" + parameter_list(schema, hook.parameters);
}

std::string signature_of(const model::schema& schema, const model::load_hook& hook) {
    return "void" + parameter_list(schema, hook.parameters);
}

}  // namespace recs::gen::emit
