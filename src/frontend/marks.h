// Finds the declarations that carry marks. A mark is a recs attribute in the form that rewrite.h gives it.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "diagnostics/collector.h"
#include "frontend/libclang.h"
#include "frontend/sources.h"
#include "model/unchecked.h"

namespace recs::gen::frontend {

struct marked_declaration {
    CXCursor cursor;                                      // The first declaration with a mark.
    std::vector<model::unchecked::attribute> attributes;  // Their arguments have no values yet.
    bool broken = false;
};

class marks {
public:
    // Reports the marks that do not parse, and those that bind to more than one declaration.
    void find(CXTranslationUnit unit, sources& files, diagnostics::collector& problems);

    [[nodiscard]] const std::vector<marked_declaration>& all() const { return all_; }
    // The index in all() of any declaration of an entity.
    [[nodiscard]] std::optional<std::size_t> index_of(CXCursor declaration) const;
    // A field of a template instantiation goes by the field that it was made from.
    [[nodiscard]] std::optional<std::size_t> index_of_field(CXCursor field) const;
    // A macro can put several marks in one place.
    [[nodiscard]] std::size_t bound_at(file_offset place) const { return bound_.count(place); }
    // Whether the headers may specialise recs::codec, which is then worth a question for each type.
    [[nodiscard]] bool may_have_codecs() const { return may_have_codecs_; }

private:
    struct binding {
        CXSourceLocation location;
        std::size_t declaration = 0;
    };

    void bind(CXCursor declaration, CXCursor annotation, sources& files, diagnostics::collector& problems);

    std::vector<marked_declaration> all_;
    cursor_map<std::size_t> indices_;
    std::multimap<file_offset, binding> bound_;
    std::multimap<file_offset, binding> fields_;
    bool may_have_codecs_ = false;
};

}  // namespace recs::gen::frontend
