#include "frontend/type_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <limits>

#include "frontend/names.h"
#include "frontend/printed_types.h"
#include "model/limits.h"
#include "model/parameter_kinds.h"

namespace recs::gen::frontend {
namespace {

namespace unchecked = model::unchecked;
using unchecked::type_kind;

// Compilers refuse 256 nested brackets, and no step of a route is shorter than ten characters.
constexpr std::size_t max_route_length = 2048;

std::string extended(const std::string& route, std::string_view before, const std::string& after) {
    return route.empty() || route.size() > max_route_length ? ""
                                                            : fmt::format("{}{}{}", before, route, after);
}

type_kind kind_of(CXType type) {
    switch (type.kind) {
    case CXType_Void:
        return type_kind::nothing;
    case CXType_Bool:
        return type_kind::boolean;
    case CXType_UInt:
        return type_kind::index;
    case CXType_Float:
    case CXType_Double:
    case CXType_LongDouble:
        return type_kind::floating;
    case CXType_Pointer:
    case CXType_MemberPointer:
    case CXType_BlockPointer:
        return type_kind::pointer;
    case CXType_LValueReference:
        return type_kind::lvalue_reference;
    case CXType_RValueReference:
        return type_kind::rvalue_reference;
    case CXType_ConstantArray:
    case CXType_IncompleteArray:
        return type_kind::array;
    case CXType_Int128:
    case CXType_UInt128:
        return type_kind::other;
    default:
        // libclang has no kind for char8_t.
        return is_integer(type) || take_string(clang_getTypeSpelling(type)).ends_with("char8_t")
                   ? type_kind::integer
                   : type_kind::other;
    }
}

unchecked::library library_of(const std::string& name) {
    if (name.starts_with("std::") || name.starts_with("__gnu_cxx::")) {
        return unchecked::library::standard;
    }
    // The runtime's types that the rules know by name, and so need not look into.
    const bool known = model::rule_spelled(name) != nullptr || name == "recs::maybe" ||
                       name == "recs::scene" || name == "recs::ref";
    return known ? unchecked::library::runtime : unchecked::library::user;
}

bool has_packed_attribute(CXCursor declaration) {
    return clang_Cursor_hasAttrs(declaration) != 0 &&
           std::ranges::any_of(children(declaration),
                               [](CXCursor child) { return child.kind == CXCursor_PackedAttr; });
}

model::packing packing_of(CXType record, CXCursor field, CXType type) {
    if (clang_Cursor_isBitField(field) != 0 || type.kind == CXType_LValueReference ||
        type.kind == CXType_RValueReference) {
        return model::packing::none;
    }
    if (has_packed_attribute(field) || has_packed_attribute(declaration_of(record))) {
        return model::packing::by_attribute;
    }
    // #pragma pack leaves no attribute that libclang shows, but it lowers the alignment of the record.
    return clang_Type_getAlignOf(record) < clang_Type_getAlignOf(type) ? model::packing::by_pragma
                                                                       : model::packing::none;
}

}  // namespace

unchecked::type_use type_reader::add(CXType type, const std::string& route) {
    type = clang_getCanonicalType(type);
    unchecked::type_use use{0, clang_isConstQualifiedType(type) != 0,
                            clang_isVolatileQualifiedType(type) != 0};
    if (type.kind == CXType_Record || type.kind == CXType_Enum) {
        use.id = add_declared(type, route);
        return use;
    }
    if (is_too_deep(type)) {
        use.id = types_.size();
        unchecked::type& unread = types_.emplace_back();
        unread.name = "(too deeply nested)";
        unread.too_deep = true;
        return use;
    }
    unchecked::type node;
    node.kind = kind_of(type);
    if (node.kind == type_kind::array) {
        node.element = add(clang_getArrayElementType(type), extended(route, "::recs_element<", ">"));
        node.length = static_cast<std::size_t>(clang_getArraySize(type));
    } else if (const CXType pointee = clang_getPointeeType(type); pointee.kind != CXType_Invalid) {
        node.element = add(pointee, extended(route, "::recs_element<", ">"));
    } else {
        node.name = take_string(clang_getTypeSpelling(type));
        for (const std::string_view qualifier : {"const ", "volatile "}) {
            if (node.name.starts_with(qualifier)) {
                node.name.erase(0, qualifier.size());
            }
        }
    }
    if (node.kind == type_kind::pointer || node.kind == type_kind::other) {
        find_codec(type, node);
    }
    use.id = types_.size();
    types_.push_back(std::move(node));
    return use;
}

unchecked::type_id type_reader::add_declared(CXType type, const std::string& route) {
    const CXCursor declaration = declaration_of(type);
    const auto [entry, is_new] = declared_.emplace(clang_getCanonicalCursor(declaration), types_.size());
    if (!is_new) {
        return entry->second;
    }
    unchecked::type& node = types_.emplace_back();
    node.kind = type.kind == CXType_Enum ? type_kind::enumeration : type_kind::record;
    const std::string name = qualified_name(declaration);
    node.name = own_name(declaration).empty() ? "" : name;
    node.origin = library_of(name);
    node.from_template = is_templated(declaration);
    node.is_union = declaration.kind == CXCursor_UnionDecl;
    if (type.kind == CXType_Enum) {
        node.enumerators = enumerators_.read(declaration);
        node.size = static_cast<std::size_t>(std::max(clang_Type_getSizeOf(type), 0LL));
    } else if (is_too_deep(type)) {
        node.too_deep = true;
        node.deepest_member = nesting_.deepest_member(type);
    } else {
        const bool has_own_name = !node.from_template && !node.name.empty();
        unread_.push_back({entry->second, type, has_own_name ? qualified_code(declaration) : route});
    }
    return entry->second;
}

bool type_reader::is_too_deep(CXType type) {
    return nesting_.depth_of(type) > model::max_nesting;
}

std::vector<unchecked::type> type_reader::finish() {
    // Entering a record lengthens the list.
    for (std::size_t next = 0; next < unread_.size();) {
        enter(unread_record(unread_[next++]));
    }
    return std::move(types_);
}

void type_reader::enter(const unread_record& record) {
    unchecked::type node = types_[record.id];
    for (int i = 0; i < clang_Type_getNumTemplateArguments(record.type); ++i) {
        const CXType argument = clang_Type_getTemplateArgumentAsType(record.type, static_cast<unsigned>(i));
        if (argument.kind != CXType_Invalid) {
            node.arguments.push_back(
                add(argument, extended(record.route, "::recs_argument<", fmt::format(", {}>", i))));
        }
    }
    const CXCursor declaration = declaration_of(record.type);
    const bool readable =
        node.origin != unchecked::library::runtime && clang_isInvalidDeclaration(declaration) == 0;
    const long long size = readable ? clang_Type_getSizeOf(record.type) : -1;
    if (size >= 0) {
        node.defined = true;
        node.size = static_cast<std::size_t>(size);
        node.bases = bases_of(declaration, node.origin == unchecked::library::user, record.route);
        for (const CXCursor field : fields_of(record.type)) {
            const CXType type = clang_getCanonicalType(clang_getCursorType(field));
            const bool bit_field = clang_Cursor_isBitField(field) != 0;
            const long long bits =
                bit_field ? clang_getFieldDeclBitWidth(field) : clang_Type_getSizeOf(type) * CHAR_BIT;
            const std::string name = own_name(field);
            if (bit_field && name.empty()) {
                continue;
            }
            const std::string route =
                name.empty() ? record.route : extended(record.route, "decltype(", "::" + name + ")");
            node.fields.push_back({name, add(type, route), files_.position_of(field),
                                   clang_getCXXAccessSpecifier(field) == CX_CXXPublic, bit_field,
                                   bits == size * CHAR_BIT, marked_.index_of_field(field),
                                   clang_CXXField_isMutable(field) != 0,
                                   packing_of(record.type, field, type)});
        }
    } else if (readable && node.from_template && node.origin == unchecked::library::user) {
        // Nothing has needed its members yet. The route serves where its printed name does not compile.
        const bool pending = questions_.instantiate(printed_code(record.type));
        if (!pending && !record.route.empty()) {
            questions_.instantiate(record.route);
        }
    }
    find_codec(record.type, node);
    types_[record.id] = std::move(node);
}

void type_reader::find_codec(CXType type, unchecked::type& node) {
    if (!marked_.may_have_codecs()) {
        return;
    }
    const std::string code = printed_code(type);
    // No one writes a codec for the insides of the standard library.
    if (code.starts_with("__") || code.starts_with("std::_")) {
        return;
    }
    const auto encoded = questions_.resolve_type(
        {}, fmt::format("::std::remove_cvref_t<decltype(::recs::codec<::std::remove_cv_t<{0}>>::encode("
                        "*static_cast<::std::add_pointer_t<{0}>>(nullptr)))>",
                        code));
    node.has_codec = encoded.value.has_value();
    if (encoded.value && (encoded.value->kind == CXType_Record || encoded.value->kind == CXType_Enum)) {
        node.encoded = add(*encoded.value).id;
    }
}

std::vector<unchecked::base_class> type_reader::bases_of(CXCursor record, bool resolve,
                                                         const std::string& route) {
    std::vector<unchecked::base_class> bases;
    for (const CXCursor child : children(record)) {
        if (child.kind == CXCursor_CXXBaseSpecifier) {
            bases.push_back({add(clang_getCursorType(child), route).id, files_.position_of(child),
                             clang_getCXXAccessSpecifier(child) == CX_CXXPublic});
        }
    }
    if (!bases.empty() || !is_templated(record)) {
        return bases;
    }
    for (const printed_base& printed : printed_bases(record)) {
        const auto type =
            resolve ? questions_.resolve_type(scope_of(record), printed.code).value : std::nullopt;
        const bool known =
            type && type->kind == CXType_Record && clang_equalCursors(declaration_of(*type), record) == 0;
        bases.push_back({known ? std::optional(add(*type, route).id) : std::nullopt,
                         files_.position_of(record), printed.is_public});
    }
    return bases;
}

}  // namespace recs::gen::frontend
