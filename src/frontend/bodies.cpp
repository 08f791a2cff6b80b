#include "frontend/bodies.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "frontend/names.h"

namespace recs::gen::frontend {
namespace {

namespace unchecked = model::unchecked;

// The bodies in system headers are not parsed, so their functions are known by name.
constexpr auto io_names = std::to_array<std::string_view>(
    {"cin",     "cout",   "cerr",    "clog",    "wcin",     "wcout",   "wcerr",  "wclog", "stdin",  "stdout",
     "stderr",  "printf", "fprintf", "vprintf", "vfprintf", "wprintf", "puts",   "fputs", "putc",   "fputc",
     "putchar", "scanf",  "fscanf",  "getc",    "fgetc",    "getchar", "fgets",  "fopen", "fclose", "fread",
     "fwrite",  "fflush", "perror",  "open",    "read",     "write",   "system", "print", "println"});
constexpr auto io_prefixes =
    std::to_array<std::string_view>({"basic_ifstream::", "basic_ofstream::", "basic_fstream::", "fmt::print",
                                     "__printf_chk", "__fprintf_chk"});
constexpr auto stateful_names = std::to_array<std::string_view>(
    {"rand", "srand", "random", "drand48", "strtok", "time", "clock", "getenv", "chrono::system_clock::now",
     "chrono::steady_clock::now", "random_device::operator()"});

bool in_system_header(CXCursor cursor) {
    return clang_Location_isInSystemHeader(clang_getCursorLocation(cursor)) != 0;
}

std::optional<std::string> library_effect(CXCursor target) {
    const std::string full = qualified_name(target);
    constexpr std::string_view standard = "std::";
    const std::string_view name =
        std::string_view(full).substr(full.starts_with(standard) ? standard.size() : 0);
    if (std::find(io_names.begin(), io_names.end(), name) != io_names.end() ||
        std::any_of(io_prefixes.begin(), io_prefixes.end(),
                    [&](std::string_view p) { return name.starts_with(p); })) {
        return fmt::format("does I/O through '{}'", full);
    }
    if (std::find(stateful_names.begin(), stateful_names.end(), name) != stateful_names.end()) {
        return fmt::format("uses hidden state through '{}'", full);
    }
    return std::nullopt;
}

bool is_mutable(CXType type) {
    type = clang_getCanonicalType(type);
    if (clang_isConstQualifiedType(type) != 0) {
        return false;
    }
    if (type.kind == CXType_LValueReference || type.kind == CXType_RValueReference) {
        return is_mutable(clang_getPointeeType(type));
    }
    const CXType element = clang_getArrayElementType(type);
    return element.kind == CXType_Invalid || is_mutable(element);
}

std::optional<std::string> variable_effect(CXCursor variable) {
    if (clang_Cursor_hasVarDeclGlobalStorage(variable) != 1 || !is_mutable(clang_getCursorType(variable))) {
        return std::nullopt;
    }
    if (is_function(clang_getCursorSemanticParent(variable))) {
        return fmt::format("uses the static variable '{}'", spelling(variable));
    }
    return fmt::format("uses the mutable global '{}'", qualified_name(variable));
}

// Instantiations are left pending by this parse, so their templates stand in.
std::optional<CXCursor> definition_of(CXCursor function) {
    for (; !is_null(function); function = clang_getSpecializedCursorTemplate(function)) {
        if (const CXCursor definition = clang_getCursorDefinition(function); !is_null(definition)) {
            return definition;
        }
    }
    return std::nullopt;
}

class body_reader {
public:
    explicit body_reader(sources& files) : files_(files) {}

    std::optional<std::size_t> add(CXCursor function) {
        const auto definition = definition_of(function);
        if (!definition || in_system_header(*definition)) {
            return std::nullopt;
        }
        const auto [entry, is_new] = indices_.emplace(*definition, definitions_.size());
        if (is_new) {
            definitions_.push_back(*definition);
        }
        return entry->second;
    }

    std::vector<unchecked::body> finish() {
        std::vector<unchecked::body> bodies;
        while (bodies.size() < definitions_.size()) {
            bodies.push_back(read(definitions_[bodies.size()]));
        }
        return bodies;
    }

private:
    unchecked::body read(CXCursor definition) {
        unchecked::body body{qualified_name(definition), std::nullopt, {}};
        if (is_runtime(definition)) {
            return body;
        }
        visit(definition, [&](CXCursor cursor) {
            if (cursor.kind == CXCursor_UnaryExpr) {  // sizeof, alignof and noexcept evaluate nothing.
                return CXChildVisit_Continue;
            }
            if (cursor.kind == CXCursor_DeclRefExpr || cursor.kind == CXCursor_MemberRefExpr ||
                cursor.kind == CXCursor_CallExpr) {
                use(cursor, body);
            }
            return body.effect ? CXChildVisit_Break : CXChildVisit_Recurse;
        });
        return body;
    }

    // The runtime's check handler is a global, and no concern of the user's promise.
    static bool is_runtime(CXCursor definition) { return qualified_name(definition).starts_with("recs::"); }

    void use(CXCursor expression, unchecked::body& body) {
        CXCursor target = clang_getCursorReferenced(expression);
        if (target.kind == CXCursor_OverloadedDeclRef && clang_getNumOverloadedDecls(target) == 1) {
            target = clang_getOverloadedDecl(target, 0);
        }
        if (target.kind != CXCursor_VarDecl && !is_function(target)) {
            return;
        }
        std::optional<std::string> effect = in_system_header(target) ? library_effect(target) : std::nullopt;
        if (!effect && target.kind == CXCursor_VarDecl) {
            effect = variable_effect(target);
        }
        if (effect) {
            body.effect = {std::move(*effect), files_.position_of(expression)};
        } else if (const auto callee = is_function(target) ? add(target) : std::nullopt) {
            body.calls.push_back({*callee, files_.position_of(expression)});
        }
    }

    sources& files_;
    cursor_map<std::size_t> indices_;
    std::vector<CXCursor> definitions_;
};

}  // namespace

void read_bodies(const marks& marked, sources& files, unchecked::program& program) {
    body_reader reader(files);
    for (std::size_t i = 0; i < marked.all().size() && i < program.declarations.size(); ++i) {
        if (program.declarations[i].kind == unchecked::declaration_kind::function) {
            program.declarations[i].body = reader.add(marked.all()[i].cursor);
        }
    }
    program.bodies = reader.finish();
}

}  // namespace recs::gen::frontend
