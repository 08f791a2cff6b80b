#include "frontend/values.h"

#include <fmt/core.h>

#include <algorithm>

#include "frontend/lexer.h"

namespace recs::gen::frontend {
namespace {

using model::unchecked::value;
using model::unchecked::value_kind;

value of_kind(value_kind kind, std::string text = {}) {
    value result;
    result.kind = kind;
    result.text = std::move(text);
    return result;
}

value constant_value(const std::string& expression, const scope& where, probes& questions,
                     type_reader& types) {
    if (expression == "true" || expression == "false") {
        value result = of_kind(value_kind::boolean);
        result.number = expression == "true" ? 1 : 0;
        return result;
    }
    const auto reply = questions.evaluate(where, expression);
    if (!reply.value) {
        return of_kind(value_kind::invalid, reply.error);
    }
    const CXType type = reply.value->type;
    value result = of_kind(!reply.value->number       ? value_kind::other
                           : type.kind == CXType_Bool ? value_kind::boolean
                           : type.kind == CXType_Enum ? value_kind::enumerator
                                                      : value_kind::integer);
    result.number = reply.value->number.value_or(0);
    if (result.kind == value_kind::enumerator) {
        result.type = types.add(type).id;
    }
    return result;
}

value type_value(const std::string& name, const scope& where, probes& questions, type_reader& types) {
    const auto reply = questions.resolve_type(where, name);
    if (!reply.value) {
        return of_kind(value_kind::invalid, reply.error);
    }
    value result = of_kind(value_kind::type);
    result.type = types.add(*reply.value).id;
    if (reply.value->kind == CXType_Enum) {
        result.text = code_for_type(declaration_of(*reply.value), questions);
    }
    return result;
}

bool is_qualified_name(const std::string& text) {
    const token_list tokens(text);
    std::size_t i = tokens.is(0, "::") ? 1 : 0;
    while (tokens.is_identifier(i) && tokens.is(i + 1, "::")) {
        i += 2;
    }
    return tokens.is_identifier(i) && i + 1 == tokens.size();
}

value functions_value(const std::string& name, const scope& where, const marks& marked, probes& questions) {
    if (!is_qualified_name(name)) {
        return of_kind(value_kind::other);
    }
    const auto reply = questions.look_up(where, name);
    if (!reply.value) {
        return of_kind(value_kind::invalid, reply.error);
    }
    value result = of_kind(value_kind::functions);
    for (const CXCursor overload : *reply.value) {
        if (const auto index = marked.index_of(overload)) {
            result.functions.push_back(*index);
        }
    }
    std::sort(result.functions.begin(), result.functions.end());
    result.functions.erase(std::unique(result.functions.begin(), result.functions.end()),
                           result.functions.end());
    return result;
}

value text_value(const std::string& expression, const scope& where, probes& questions) {
    if (expression.starts_with('"') && expression.find_first_of("\"\\", 1) == expression.size() - 1) {
        return of_kind(value_kind::text, expression.substr(1, expression.size() - 2));
    }
    // libclang evaluates only numbers, so a computed string comes one character at a time.
    // Each costs a probe, and no name is anywhere near this long.
    constexpr std::int64_t max_length = 1024;
    const auto length =
        questions.evaluate(where, fmt::format("__builtin_strlen(&({})[0])", expression)).value;
    if (!length || length->number.value_or(max_length) >= max_length) {
        return of_kind(value_kind::other);
    }
    value result = of_kind(value_kind::text);
    for (std::int64_t i = 0; i < *length->number; ++i) {
        if (const auto character = questions.evaluate(where, fmt::format("({})[{}]", expression, i)).value) {
            result.text += static_cast<char>(character->number.value_or(0));
        }
    }
    return result;
}

}  // namespace

std::string code_for_type(CXCursor declaration, probes& questions) {
    if (own_name(declaration).empty()) {
        return {};
    }
    const std::string plain = qualified_code(declaration);
    const char* keyword = declaration.kind == CXCursor_EnumDecl    ? "enum "
                          : declaration.kind == CXCursor_ClassDecl ? "class "
                                                                   : "struct ";
    // The keyword gets past a function or variable of the same name.
    for (const std::string& code : {plain, keyword + plain}) {
        const auto reply = questions.resolve_type({}, code);
        if (reply.pending) {
            break;
        }
        if (reply.value && clang_equalCursors(clang_getCanonicalCursor(declaration_of(*reply.value)),
                                              clang_getCanonicalCursor(declaration)) != 0) {
            return code;
        }
    }
    return {};
}

void evaluate(model::unchecked::argument& argument, const scope& where, const marks& marked,
              probes& questions, type_reader& types) {
    switch (argument.kind) {
    case model::argument_kind::type:
        argument.value = type_value(argument.expanded, where, questions, types);
        return;
    case model::argument_kind::function:
        argument.value = functions_value(argument.expanded, where, marked, questions);
        return;
    case model::argument_kind::text:
        argument.value = text_value(argument.expanded, where, questions);
        return;
    case model::argument_kind::flag:
    case model::argument_kind::constant:
        argument.value = constant_value(argument.expanded, where, questions, types);
        if (!argument.written.empty()) {
            const value later = constant_value(argument.written, {where.namespaces, {}}, questions, types);
            argument.repeatable = later.kind == argument.value.kind && later.number == argument.value.number;
        }
        return;
    }
}

}  // namespace recs::gen::frontend
