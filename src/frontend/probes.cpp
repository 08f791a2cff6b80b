#include "frontend/probes.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "model/code.h"

namespace recs::gen::frontend {
namespace {

constexpr std::string_view answer_prefix = "recs_answer_";

// Templates that point to ever new specialisations of themselves stop here.
constexpr std::size_t max_instantiations = 4096;

constexpr int aggregate_bit = 1;
constexpr int trivially_copyable_bit = 2;
constexpr int assignable_bit = 4;
constexpr int brace_constructible_bit = 8;
constexpr int value_constructible_bit = 16;
constexpr int movable_bit = 32;
constexpr int empty_bit = 64;

std::optional<constant> read_constant(CXCursor variable) {
    const owned<CXEvalResult, clang_EvalResult_dispose> result(clang_Cursor_Evaluate(variable));
    constant value{clang_getCanonicalType(clang_getCursorType(variable)), std::nullopt};
    if (value.type.kind != CXType_Bool && value.type.kind != CXType_Enum && !is_integer(value.type)) {
        return value;
    }
    if (!result || clang_EvalResult_getKind(result.get()) != CXEval_Int) {
        return std::nullopt;
    }
    constexpr unsigned long long largest = std::numeric_limits<std::int64_t>::max();
    value.number =
        clang_EvalResult_isUnsignedInt(result.get()) != 0
            ? static_cast<std::int64_t>(std::min(clang_EvalResult_getAsUnsigned(result.get()), largest))
            : clang_EvalResult_getAsLongLong(result.get());
    return value;
}

std::optional<CXType> read_type(CXCursor alias) {
    return clang_getCanonicalType(clang_getTypedefDeclUnderlyingType(alias));
}

std::optional<std::vector<CXCursor>> read_callees(CXCursor function) {
    std::vector<CXCursor> callees;
    visit(function, [&](CXCursor child) {
        if (child.kind != CXCursor_DeclRefExpr) {
            return CXChildVisit_Recurse;
        }
        const CXCursor target = clang_getCursorReferenced(child);
        if (target.kind == CXCursor_OverloadedDeclRef) {
            for (unsigned i = 0; i < clang_getNumOverloadedDecls(target); ++i) {
                callees.push_back(clang_getOverloadedDecl(target, i));
            }
        } else if (target.kind != CXCursor_ParmDecl) {
            callees.push_back(target);
        }
        return CXChildVisit_Continue;
    });
    for (CXCursor& each : callees) {
        // The definition of what a using-declaration brought in is the function itself.
        if (!is_function(each) && !is_null(clang_getCursorDefinition(each))) {
            each = clang_getCursorDefinition(each);
        }
        each = clang_getCanonicalCursor(each);
    }
    return callees.empty() ? std::nullopt : std::optional(callees);
}

}  // namespace

template <class Value, class Read>
answer<Value> probes::ask(const scope& where, const std::string& before, const std::string& after,
                          Read read) {
    const std::string namespaces = model::open_namespaces(where.namespaces);
    const std::string key = fmt::format("{}\n{}\n{}\n{}", namespaces,
                                        where.classes.empty() ? "" : where.classes.back(), before, after);
    const auto [entry, is_new] = by_text_.emplace(key, questions_.size());
    const std::size_t number = entry->second;
    if (is_new) {
        std::string code = namespaces;
        // A class cannot be reopened, but one derived from it sees the same names.
        for (std::size_t depth = 0; depth < where.classes.size(); ++depth) {
            code += fmt::format("struct recs_scope_{}_{} : {} {{ ", number, depth, where.classes[depth]);
        }
        code += fmt::format("{} {}{}{}", before, answer_prefix, number, after);
        for (std::size_t depth = 0; depth < where.classes.size(); ++depth) {
            code += " };";
        }
        code.append(where.namespaces.size(), '}');
        questions_.push_back({std::move(code), std::nullopt, ""});
    }
    const question& asked = questions_[number];
    if (!asked.declaration || !asked.error.empty() || clang_isInvalidDeclaration(*asked.declaration) != 0) {
        return {std::nullopt, number >= written_, asked.error};
    }
    return {read(*asked.declaration), false, ""};
}

answer<constant> probes::evaluate(const scope& where, const std::string& expression) {
    return ask<constant>(where, "static constexpr auto", fmt::format(" = ({});", expression), read_constant);
}

answer<CXType> probes::resolve_type(const scope& where, const std::string& name) {
    return ask<CXType>(where, "using", fmt::format(" = {};", name), read_type);
}

answer<std::vector<CXCursor>> probes::look_up(const scope& where, const std::string& name) {
    // With a dependent argument the call keeps every overload, and the parentheses turn off ADL.
    return ask<std::vector<CXCursor>>(where, "template <class recs_T> void",
                                      fmt::format("(recs_T recs_t) {{ ({})(recs_t); }}", name), read_callees);
}

// One probe answers for all the traits of a type, with a bit for each.
std::string probes::prelude() {
    return fmt::format(R"(
#include <type_traits>
template <class recs_T> struct recs_holder {{ recs_T recs_member; }};
template <class recs_T> constexpr int recs_traits =
    (__is_aggregate(recs_T) ? {} : 0) | (__is_trivially_copyable(recs_T) ? {} : 0) |
    (__is_assignable(recs_T&, const recs_T&) ? {} : 0) | (requires {{ recs_T{{}}; }} ? {} : 0) |
    (__is_constructible(recs_T) ? {} : 0) |
    (__is_constructible(recs_T, recs_T&&) && __is_assignable(recs_T&, recs_T&&) ? {} : 0) |
    (__is_empty(recs_T) ? {} : 0);
template <class recs_T> using recs_element = ::std::conditional_t<::std::is_reference_v<recs_T>,
    ::std::remove_reference_t<recs_T>, ::std::conditional_t<::std::is_array_v<recs_T>,
    ::std::remove_extent_t<recs_T>, ::std::remove_pointer_t<recs_T>>>;
template <class recs_T, int recs_i> struct recs_argument_of;
template <template <class...> class recs_C, class... recs_T, int recs_i>
struct recs_argument_of<recs_C<recs_T...>, recs_i> {{ using recs_type = __type_pack_element<recs_i, recs_T...>; }};
template <template <class, auto> class recs_C, class recs_T, auto recs_value>
struct recs_argument_of<recs_C<recs_T, recs_value>, 0> {{ using recs_type = recs_T; }};
template <class recs_T, int recs_i>
using recs_argument = typename recs_argument_of<::std::remove_cv_t<recs_T>, recs_i>::recs_type;
)",
                       aggregate_bit, trivially_copyable_bit, assignable_bit, brace_constructible_bit,
                       value_constructible_bit, movable_bit, empty_bit);
}

model::unchecked::type_traits probes::traits_of(const std::string& type) {
    const auto bits = evaluate({}, fmt::format("::recs_traits<{}>", type)).value;
    const auto has = [&](std::int64_t bit) { return !bits || (bits->number.value_or(bit) & bit) != 0; };
    return {has(aggregate_bit),
            has(trivially_copyable_bit),
            has(assignable_bit),
            has(brace_constructible_bit),
            has(value_constructible_bit),
            has(movable_bit),
            has(empty_bit)};
}

model::unchecked::type_traits probes::traits_of_member(const std::string& member) {
    return traits_of(fmt::format("::recs_holder<decltype({})>", member));
}

bool probes::instantiate(const std::string& type) {
    if (instantiated_.size() < max_instantiations) {
        instantiated_.insert(type);
    }
    return instantiated_.contains(type) && evaluate({}, fmt::format("sizeof({})", type)).pending;
}

bool probes::can_be_answered() {
    return evaluate({}, "::recs_traits<int>").value.has_value();
}

std::string probes::next_round(const std::string& name) {
    first_in_file_[name] = written_;
    last_file_ = name;
    std::string text;
    for (; written_ < questions_.size(); ++written_) {
        text += questions_[written_].code + "\n";
    }
    return text;
}

void probes::collect_answers(CXTranslationUnit unit) {
    CXFile file = last_file_.empty() ? nullptr : clang_getFile(unit, last_file_.c_str());
    if (file == nullptr) {
        return;
    }
    visit(clang_getTranslationUnitCursor(unit), [&](CXCursor cursor) {
        if (clang_File_isEqual(offset_of(clang_getCursorLocation(cursor)).file, file) == 0) {
            return CXChildVisit_Continue;
        }
        if (cursor.kind == CXCursor_Namespace || is_record(cursor)) {
            return CXChildVisit_Recurse;
        }
        if (const std::string name = spelling(cursor); name.starts_with(answer_prefix)) {
            std::size_t number = questions_.size();
            std::from_chars(name.data() + answer_prefix.size(), name.data() + name.size(), number);
            if (number < questions_.size()) {
                questions_[number].declaration = cursor;
            }
        }
        return CXChildVisit_Continue;
    });
}

bool probes::record_error(CXSourceLocation location, const std::string& message) {
    CXFile file = nullptr;
    unsigned line = 0;
    clang_getExpansionLocation(location, &file, &line, nullptr, nullptr);
    const auto first = first_in_file_.find(take_string(clang_getFileName(file)));
    if (first == first_in_file_.end()) {
        return false;
    }
    // A final class refuses the derived one, yet most questions need none of its names.
    const bool harmless = message.find("is marked 'final'") != std::string::npos;
    const std::size_t number = first->second + line - 1;
    if (!harmless && number < questions_.size() && questions_[number].error.empty()) {
        questions_[number].error = message.find(answer_prefix) == std::string::npos
                                       ? message
                                       : "its value is not known at compile time";
    }
    return true;
}

}  // namespace recs::gen::frontend
