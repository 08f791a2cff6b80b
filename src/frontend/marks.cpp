#include "frontend/marks.h"

#include <fmt/core.h>

#include <algorithm>

#include "frontend/attribute_parser.h"
#include "frontend/names.h"

namespace recs::gen::frontend {
namespace {

namespace unchecked = model::unchecked;

bool same_outline(const parsed_mark& a, const parsed_mark& b) {
    return std::equal(a.attributes.begin(), a.attributes.end(), b.attributes.begin(), b.attributes.end(),
                      [](const parsed_attribute& x, const parsed_attribute& y) {
                          return x.kind == y.kind &&
                                 std::equal(x.arguments.begin(), x.arguments.end(), y.arguments.begin(),
                                            y.arguments.end(),
                                            [](const auto& p, const auto& q) { return p.name == q.name; });
                      });
}

// Values come from the expanded text. Positions and the user's own spelling come from the written one.
void read_mark(std::string_view text, file_offset place, marked_declaration& target, sources& files,
               diagnostics::collector& problems) {
    const std::size_t split = std::min(text.find('\n'), text.size());
    const std::string_view written_text = text.substr(0, split);
    const std::string_view expanded_text = text.substr(std::min(split + 1, text.size()));
    const parsed_mark written = parse_mark(written_text);
    parsed_mark expanded = parse_mark(expanded_text);
    // A user's macro may happen to be called `pure` or `saved`.
    if (!expanded.problems.empty() && written.problems.empty()) {
        expanded = written;
    }

    for (const parse_problem& problem : expanded.problems) {
        problems.error(problem.name,
                       files.position_in_mark(place, written_text == expanded_text ? problem.token : 0),
                       problem.message, {diagnostics::fix(problem.fix)});
        target.broken = true;
    }
    const bool paired = same_outline(written, expanded);
    for (std::size_t i = 0; i < expanded.attributes.size(); ++i) {
        const parsed_attribute& parsed = expanded.attributes[i];
        unchecked::attribute& attribute = target.attributes.emplace_back();
        attribute.kind = parsed.kind;
        attribute.where = files.position_in_mark(place, paired ? written.attributes[i].token : 0);
        for (std::size_t j = 0; j < parsed.arguments.size(); ++j) {
            unchecked::argument& argument = attribute.arguments.emplace_back();
            argument.name = parsed.arguments[j].name;
            argument.kind = parsed.arguments[j].kind;
            argument.expanded = parsed.arguments[j].value;
            argument.written = paired ? written.attributes[i].arguments[j].value : "";
            argument.where =
                files.position_in_mark(place, paired ? written.attributes[i].arguments[j].token : 0);
        }
    }
}

template <class Map>
auto find_binding(const Map& bindings, CXSourceLocation location) {
    const auto [first, last] = bindings.equal_range(offset_of(location));
    const auto match = std::find_if(first, last, [&](const auto& entry) {
        return clang_equalLocations(entry.second.location, location) != 0;
    });
    return match == last ? std::nullopt : std::optional(match->second.declaration);
}

}  // namespace

void marks::find(CXTranslationUnit unit, sources& files, diagnostics::collector& problems) {
    visit(clang_getTranslationUnitCursor(unit), [&](CXCursor cursor) {
        if (clang_isDeclaration(cursor.kind) == 0) {
            return CXChildVisit_Continue;
        }
        may_have_codecs_ =
            may_have_codecs_ ||
            ((is_record(cursor) || cursor.kind == CXCursor_ClassTemplatePartialSpecialization) &&
             spelling(cursor) == "codec");
        // A template keeps its attributes on the declaration inside it.
        if (clang_Cursor_hasAttrs(cursor) != 0 || is_class_template(cursor) ||
            cursor.kind == CXCursor_FunctionTemplate) {
            visit(cursor, [&](CXCursor child) {
                if (child.kind == CXCursor_AnnotateAttr) {
                    bind(cursor, child, files, problems);
                }
                const bool is_body = clang_isStatement(child.kind) != 0 || child.kind == CXCursor_FieldDecl;
                return is_body ? CXChildVisit_Break : CXChildVisit_Continue;
            });
        }
        return may_hold_user_declarations(cursor) ? CXChildVisit_Recurse : CXChildVisit_Continue;
    });
}

void marks::bind(CXCursor declaration, CXCursor annotation, sources& files,
                 diagnostics::collector& problems) {
    const std::string text = spelling(annotation);
    if (!text.starts_with(mark_prefix)) {
        return;
    }
    const CXSourceLocation location = clang_getCursorLocation(annotation);
    // A later declaration of the same entity inherits the mark.
    if (const auto owner = find_binding(bound_, location)) {
        if (owner != index_of(declaration) && !all_[*owner].broken) {
            all_[*owner].broken = true;
            problems.error("shared-attribute", files.position_of(annotation),
                           fmt::format("this attribute applies to both '{}' and '{}'",
                                       qualified_name(all_[*owner].cursor), qualified_name(declaration)),
                           {diagnostics::fix("declare each on its own, with its own attribute")});
        }
        return;
    }
    const auto [entry, is_new] = indices_.emplace(clang_getCanonicalCursor(declaration), all_.size());
    if (is_new) {
        all_.push_back({declaration, {}, false});
        const CXSourceLocation own = clang_getCursorLocation(declaration);
        if (declaration.kind == CXCursor_FieldDecl) {
            fields_.emplace(offset_of(own), binding{own, entry->second});
        }
    }
    bound_.emplace(offset_of(location), binding{location, entry->second});
    read_mark(std::string_view(text).substr(mark_prefix.size()), offset_of(location), all_[entry->second],
              files, problems);
}

std::optional<std::size_t> marks::index_of(CXCursor declaration) const {
    const auto entry = indices_.find(clang_getCanonicalCursor(declaration));
    return entry == indices_.end() ? std::nullopt : std::optional(entry->second);
}

std::optional<std::size_t> marks::index_of_field(CXCursor field) const {
    return find_binding(fields_, clang_getCursorLocation(field));
}

}  // namespace recs::gen::frontend
