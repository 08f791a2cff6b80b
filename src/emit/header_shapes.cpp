#include "emit/header_shapes.h"

#include "emit/header_names.h"
#include "fingerprint/sha1.h"

namespace recs::gen::emit {

std::string field_visit(const model::field& field) {
    const char* macro = field.bit_field                                ? "RECS_BIT_FIELD"
                        : field.packed == model::packing::by_pragma    ? "RECS_UNALIGNED_FIELD"
                        : field.packed == model::packing::by_attribute ? "RECS_PACKED_FIELD"
                                                                       : "RECS_FIELD";
    return fmt::format("{}({}, {})", macro, field.name, names_of(field.name, field.was));
}

// Another generated header may describe the same type, and reach it by another route. So the table
// is named after its text and defined once, and is tied to the type by a declaration, which may repeat.
void write_shape_table(text& out, const model::shape& type, const char* function, const char* base,
                       const text& members) {
    const std::string digest = fingerprint::short_digest(base + members.str());
    out.line("// {}", type.display);
    out.line("#ifndef RECS_SHAPE_{0}\n#define RECS_SHAPE_{0}", digest);
    out.line("struct recs_shape_{} : {} {{\n{}}};", digest, base, members.str());
    out.line("#endif");
    out.line("recs_shape_{} {}(list<{}>);", digest, function, type.code);
}

}  // namespace recs::gen::emit
