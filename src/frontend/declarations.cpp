#include "frontend/declarations.h"

#include <algorithm>

#include "frontend/names.h"
#include "frontend/type_reader.h"
#include "frontend/values.h"
#include "model/limits.h"

namespace recs::gen::frontend {
namespace {

namespace unchecked = model::unchecked;
using unchecked::declaration_kind;

std::pair<declaration_kind, const char*> classify(CXCursor cursor) {
    if (cursor.kind == CXCursor_FieldDecl) {
        return {declaration_kind::field, "a field"};
    }
    if (is_templated(cursor)) {
        return {declaration_kind::templated, "a template"};
    }
    switch (cursor.kind) {
    case CXCursor_StructDecl:
    case CXCursor_ClassDecl:
        return {declaration_kind::structure, "a struct"};
    case CXCursor_FunctionDecl:
        return {declaration_kind::function, "a function"};
    case CXCursor_UnionDecl:
        return {declaration_kind::other, "a union"};
    case CXCursor_EnumDecl:
        return {declaration_kind::enumeration, "an enum"};
    case CXCursor_VarDecl:
        return {declaration_kind::other, "a variable"};
    case CXCursor_Namespace:
        return {declaration_kind::other, "a namespace"};
    case CXCursor_TypedefDecl:
    case CXCursor_TypeAliasDecl:
        return {declaration_kind::alias, "an alias"};
    default:
        if (is_function(cursor)) {
            return {declaration_kind::member_function, "a member function"};
        }
        return {declaration_kind::other, "another kind of declaration"};
    }
}

// An array bound or a bit-field's width is an expression too, but only an initialiser has '=' or '{'.
bool has_initializer(CXCursor field) {
    return take_string(clang_getCursorPrettyPrinted(field, nullptr)).find_first_of("={") != std::string::npos;
}

bool has(const marked_declaration& source, model::attribute_kind kind) {
    return std::any_of(source.attributes.begin(), source.attributes.end(),
                       [&](const unchecked::attribute& each) { return each.kind == kind; });
}

// However they are shared out, some schema has too many.
bool exceeds_limits(const marks& marked) {
    const auto count = [&](model::attribute_kind kind) {
        return static_cast<std::size_t>(std::count_if(marked.all().begin(), marked.all().end(),
                                                      [&](const auto& each) { return has(each, kind); }));
    };
    return std::max(count(model::attribute_kind::component), count(model::attribute_kind::system)) >
           model::max_components_or_systems * count(model::attribute_kind::schema);
}

bool is_too_deep(const marks& marked, CXCursor cursor) {
    std::size_t depth = 0;
    for (; is_record(cursor) && depth <= model::max_hierarchy_depth;
         cursor = clang_getCursorSemanticParent(cursor)) {
        const auto index = marked.index_of(cursor);
        if (index && has(marked.all()[*index], model::attribute_kind::component)) {
            ++depth;
        }
    }
    return depth > model::max_hierarchy_depth;
}

class declaration_reader {
public:
    declaration_reader(const marks& marked, sources& files, probes& questions)
        : marked_(marked), files_(files), questions_(questions), types_(files, marked, questions),
          exceeds_limits_(exceeds_limits(marked)) {}

    unchecked::program run() {
        unchecked::program program;
        for (const marked_declaration& each : marked_.all()) {
            if (scope_depth(each.cursor) > model::max_nesting) {
                program.in_too_many_scopes = files_.position_of(each.cursor);
                return program;
            }
        }
        for (const marked_declaration& each : marked_.all()) {
            program.declarations.push_back(read(each));
        }
        for (const CXCursor condition : conditions_) {
            program.declarations.push_back(read({condition, {}, false}));
        }
        program.types = types_.finish();
        return program;
    }

private:
    unchecked::declaration read(const marked_declaration& source) {
        const CXCursor cursor = source.cursor;
        const scope where = scope_of(cursor);
        unchecked::declaration result;
        std::tie(result.kind, result.description) = classify(cursor);
        result.name = own_name(cursor).empty() ? "(unnamed)" : qualified_name(cursor);
        result.where = files_.position_of(cursor);
        result.scope = where.namespaces;
        result.attributes = source.attributes;
        result.broken = source.broken || clang_isInvalidDeclaration(cursor) != 0;
        if (result.names_type()) {
            const unchecked::type_use named = types_.add(clang_getCursorType(cursor), qualified_code(cursor));
            result.type = named.id;
            result.is_qualified = named.is_const || named.is_volatile;
            result.enclosing = enclosing(cursor);
        }
        // Past a limit the run is sure to fail, and asking Clang nothing makes it fail quickly.
        if ((exceeds_limits_ && !has(source, model::attribute_kind::schema)) ||
            is_too_deep(marked_, cursor)) {
            result.code = result.name;
            result.result = types_.add(clang_getCursorResultType(cursor));
            for (unchecked::attribute& attribute : result.attributes) {
                attribute.arguments.clear();
            }
            return result;
        }
        for (unchecked::attribute& attribute : result.attributes) {
            for (unchecked::argument& argument : attribute.arguments) {
                evaluate(argument, where, marked_, questions_, types_);
                if (attribute.kind == model::attribute_kind::run_if) {
                    add_conditions(argument, where);
                }
            }
        }
        if (result.kind == declaration_kind::alias) {
            read_alias(cursor, result);
        } else if (result.names_type()) {
            read_struct_or_enum(cursor, result);
        } else if (result.kind == declaration_kind::function) {
            read_function(cursor, result);
        }
        return result;
    }

    // A condition needs no mark, so those without one are read after the marked declarations.
    void add_conditions(unchecked::argument& argument, const scope& where) {
        if (argument.value.kind != unchecked::value_kind::functions) {
            return;
        }
        std::vector<unchecked::declaration_id>& named = argument.value.functions;
        for (const CXCursor overload :
             questions_.look_up(where, argument.expanded).value.value_or(std::vector<CXCursor>())) {
            if (marked_.index_of(overload)) {
                continue;
            }
            const auto [entry, is_new] =
                condition_ids_.emplace(overload, marked_.all().size() + conditions_.size());
            if (is_new) {
                conditions_.push_back(overload);
            }
            if (std::ranges::find(named, entry->second) == named.end()) {
                named.push_back(entry->second);
            }
        }
    }

    [[nodiscard]] std::optional<std::size_t> enclosing(CXCursor cursor) const {
        for (CXCursor outer = clang_getCursorSemanticParent(cursor); is_record(outer);
             outer = clang_getCursorSemanticParent(outer)) {
            if (const auto index = marked_.index_of(outer)) {
                return index;
            }
        }
        return std::nullopt;
    }

    void read_struct_or_enum(CXCursor cursor, unchecked::declaration& result) {
        const CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
        result.code = code_for_type(cursor, questions_);
        const CXCursor definition = clang_getCursorDefinition(cursor);
        result.defined = !is_null(definition);
        result.broken = result.broken || clang_isInvalidDeclaration(definition) != 0;
        if (result.defined && !result.broken && type.kind == CXType_Record && !types_.is_too_deep(type)) {
            read_member_functions(definition, result);
            read_traits(type, qualified_code(cursor), result);
        }
    }

    void read_alias(CXCursor cursor, unchecked::declaration& result) {
        const CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
        const std::string code = qualified_code(cursor);
        if (const auto found = questions_.resolve_type({}, code).value;
            found && clang_equalTypes(*found, type) != 0) {
            result.code = code;
        }
        if (type.kind != CXType_Record || result.broken || types_.is_too_deep(type)) {
            return;
        }
        // Asking makes Clang instantiate it, if nothing else has.
        read_traits(type, code, result);
        result.defined = clang_Type_getSizeOf(type) >= 0;
        // libclang shows the member functions of an instance only in its template.
        const CXCursor definition = declaration_of(type);
        const CXCursor pattern = clang_getCursorDefinition(clang_getSpecializedCursorTemplate(definition));
        const bool shows_members = std::ranges::any_of(
            children(definition), [](CXCursor child) { return clang_isDeclaration(child.kind) != 0; });
        read_member_functions(shows_members || is_null(pattern) ? definition : pattern, result);
    }

    void read_member_functions(CXCursor definition, unchecked::declaration& result) {
        for (const CXCursor member : children(definition)) {
            if (is_function(member)) {
                result.member_functions.push_back(
                    {spelling(member), files_.position_of(member),
                     member.kind == CXCursor_Constructor ||
                         clang_getTemplateCursorKind(member) == CXCursor_Constructor ||
                         clang_CXXMethod_isVirtual(member) != 0});
            }
        }
    }

    // Asked at once under the likely name, which saves a round.
    void read_traits(CXType type, const std::string& likely_code, unchecked::declaration& result) {
        result.traits = questions_.traits_of(result.code.empty() ? likely_code : result.code);
        const unchecked::type_traits& has = result.traits;
        if (!has.trivially_copyable || !has.assignable || !has.brace_constructible ||
            !has.value_constructible || !has.movable) {
            read_field_traits(type, likely_code, result);
        }
    }

    void read_field_traits(CXType record, const std::string& owner, unchecked::declaration& result) {
        for (const CXCursor field : fields_of(record)) {
            const CXType type = clang_getCanonicalType(clang_getCursorType(field));
            if (const std::string name = own_name(field); !name.empty()) {
                result.field_traits.push_back({name, files_.position_of(field),
                                               questions_.traits_of_member(owner + "::" + name),
                                               has_initializer(field)});
            } else if (type.kind == CXType_Record) {
                read_field_traits(type, owner, result);
            }
        }
    }

    void read_function(CXCursor cursor, unchecked::declaration& result) {
        const CXCursor canonical = clang_getCanonicalCursor(cursor);
        const std::string code = qualified_code(cursor);
        const auto overloads = questions_.look_up({}, code).value.value_or(std::vector<CXCursor>());
        if (std::any_of(overloads.begin(), overloads.end(),
                        [&](CXCursor c) { return cursor_equal()(c, canonical); })) {
            result.code = code;
        }

        // Only the definition knows what `auto` stands for.
        const CXCursor definition = clang_getCursorDefinition(cursor);
        const CXType type =
            clang_getCanonicalType(clang_getCursorType(is_null(definition) ? cursor : definition));
        result.result = types_.add(clang_getResultType(type));
        result.variadic = clang_isFunctionTypeVariadic(type) != 0;
        result.deleted = clang_getCursorAvailability(cursor) == CXAvailability_NotAvailable;
        result.is_consteval = is_consteval(cursor);
        for (int i = 0; i < clang_getNumArgTypes(type); ++i) {
            const CXCursor parameter = clang_Cursor_getArgument(cursor, static_cast<unsigned>(i));
            result.broken = result.broken || clang_isInvalidDeclaration(parameter) != 0;
            const model::position where =
                files_.position_of(offset_of(clang_getRangeStart(clang_getCursorExtent(parameter))));
            result.parameters.push_back({types_.add(clang_getArgType(type, static_cast<unsigned>(i))),
                                         where.file.empty() ? result.where : where});
        }
    }

    const marks& marked_;
    sources& files_;
    probes& questions_;
    type_reader types_;
    bool exceeds_limits_;
    std::vector<CXCursor> conditions_;
    cursor_map<unchecked::declaration_id> condition_ids_;
};

}  // namespace

unchecked::program read_declarations(const marks& marked, sources& files, probes& questions) {
    return declaration_reader(marked, files, questions).run();
}

}  // namespace recs::gen::frontend
