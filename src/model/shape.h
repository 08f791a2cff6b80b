// What the types inside components and resources are made of, for reflection and staleness checks.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace recs::gen::model {

// Coarse on purpose: widths differ between platforms, and the output must not.
// `array` is a C array and `record` any class or union; `other` is a pointer, reference or extension.
enum class field_kind { boolean, integer, floating, enumeration, array, record, other };

struct field {
    std::string name;
    field_kind kind = field_kind::other;
    bool bit_field = false;
    std::vector<std::string> was;
    // An anonymous struct or union is flattened into its parent, and reflection takes a union's first
    // member. This marks a field that only another member of a union leads to.
    bool shadowed = false;
    // In a union whose members all have the same type: the first, if this is another.
    std::string alias_of;
    // The outermost union of differing types that it lies in, counted from 1 in each record, and the
    // member of that union which leads to it.
    std::size_t mixed_union = 0;
    std::size_t alternative = 0;
};

// A class or enum reached from a component or resource, through fields, arrays, std::array,
// std::vector and std::pair. Other types of the standard library are not entered.
struct shape {
    // Unique and the same from every libclang: "game::Body", "glm::vec in game::Body::position".
    std::string display;
    // C++ that names the type from any scope. A type that is not marked is named through the field
    // that leads to it: "::recs::detail::element_t<decltype(::game::Body::position)>".
    std::string code;
};

struct record_shape : shape {
    std::vector<field> fields;  // Public ones in declaration order, those of public bases first.
    bool is_union = false;
    bool has_anonymous_member = false;
    // Why the value cannot be read portably, naming the member; empty when it can.
    std::string unportable;
    // It has a union of differing types, or lies in one and hides no member.
    bool needs_layout = false;
    // It is a union of differing types, and these members after its first are not public.
    std::vector<std::string> hidden_members;
    // It is a union that one of its named members fills.
    bool filled_by_member = false;

    [[nodiscard]] bool has_union() const {
        for (const field& each : fields) {
            if (each.mixed_union != 0 || !each.alias_of.empty()) {
                return true;
            }
        }
        return false;
    }
};

struct enum_shape : shape {
    std::vector<std::string> enumerators;
};

// A name in recs::detail for code that has grown long. The code of deeper types begins with it.
struct type_alias {
    std::string name;
    std::string code;
};

}  // namespace recs::gen::model
