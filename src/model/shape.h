// What the types inside components and resources are made of, for reflection and staleness checks.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace recs::gen::model {

// Coarse on purpose: widths differ between platforms, and the output must not.
// `array` is a C array and `record` any class or union; `other` is a pointer, reference or extension.
enum class field_kind { boolean, integer, floating, enumeration, array, record, other };

// Whether a field may lie at an address that does not suit its type. GCC binds no reference to one that an
// attribute has packed.
enum class packing { none, by_pragma, by_attribute };

struct field {
    std::string name;
    field_kind kind = field_kind::other;
    bool bit_field = false;
    packing packed = packing::none;
    std::vector<std::string> was;
    // Why it needs a recs::codec to be saved, as in "holds a pointer or reference". Empty if it does not.
    std::string problem;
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

// A class or enum reached from a component or resource, through members, arrays, codecs and the standard
// types of wrappers.h. Other types of the standard library are not entered.
struct shape {
    // Unique and the same from every libclang: "game::Body", "glm::vec in game::Body::position".
    std::string display;
    // C++ that names the type from any scope. A type that is not marked is named through the field
    // that leads to it: "::recs::detail::plain_t<decltype(::game::Body::position)>".
    std::string code;
    std::string alternative_name;  // Its own name, if it is an alternative of a std::variant.
};

struct record_shape : shape {
    std::vector<field> fields;             // Public ones in declaration order, those of public bases first.
    std::vector<field> private_fields;     // The others, if all of them can be saved.
    std::vector<std::string> value_bases;  // Those that are saved as one value, by their own names: "vector".
    bool has_private_parts = false;        // Those two lists are left empty unless a save needs them.
    bool is_union = false;
    // It is an aggregate with no base, so braces tell how many fields it has.
    bool has_countable_fields = true;
    bool has_anonymous_member = false;
    // Why only a codec for the whole record can save it, naming the member; or empty.
    std::string unportable;
    // It has a union of differing types, or lies in one and hides no member.
    bool needs_layout = false;
    // It is a union of differing types, and these members after its first are not public.
    std::vector<std::string> hidden_members;
    // It is a union that one of its named members fills.
    bool filled_by_member = false;
    bool holds_handles = false;  // A save would see a recs::entity in it.

    // The first reason why it cannot be saved as it stands, or nothing.
    [[nodiscard]] std::string first_problem() const {
        for (const field& each : fields) {
            if (unportable.empty() && !each.problem.empty()) {
                return "its member '" + each.name + "' " + each.problem;
            }
        }
        return unportable;
    }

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

// Lets generated code reach a member that is not public.
struct member_access {
    std::string record_code;
    std::size_t place = 0;    // Among the record's private fields.
    std::string member_code;  // "::game::Lock::bits_"
};

}  // namespace recs::gen::model
