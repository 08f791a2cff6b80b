// What a system's result does to the component that it names.
#pragma once

#include "model/schema.h"

namespace recs::gen::model {

constexpr bool can_set(result_kind result) {
    return result == result_kind::set || result == result_kind::set_if || result == result_kind::set_if_const;
}

constexpr bool can_reset(result_kind result) {
    return result == result_kind::reset || result == result_kind::set_if ||
           result == result_kind::set_if_const;
}

constexpr bool returns_component(result_kind result) {
    return can_set(result) || can_reset(result);
}

// Whether this is the `C&` that the system returns.
inline bool is_output(const system& owner, const use& used) {
    return returns_component(owner.result) && used.data == component_datum(owner.result_component) &&
           used.writes() && !used.reaches_any() && !used.is_nullable();
}

// The last step of lowering: a system that can set its output also visits entities that lack it.
inline void make_output_optional(system& owner) {
    for (parameter& each : owner.parameters) {
        for (use& used : each.uses) {
            if (can_set(owner.result) && is_output(owner, used)) {
                used.match = match::optional;
            }
        }
    }
}

}  // namespace recs::gen::model
