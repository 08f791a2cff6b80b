// The fields of one record, with those of its bases and anonymous members, as reflection and saves see them.
#pragma once

#include <string>
#include <vector>

#include "check/context.h"
#include "check/portable.h"
#include "check/unions.h"

namespace recs::gen::check {

// A way to a type: how people and how a compiler are told which it is.
struct type_path {
    unchecked::type_id type = 0;
    std::string member;
    std::string code;  // Of what lies below any arrays.
};

struct record_contents {
    model::record_shape shape;
    bool hides_member = false;  // The public fields are not all of it.
    std::vector<model::member_access> accesses;
    std::vector<type_path> inner_types;  // Their code may need the accesses.
};

record_contents read_record(const context& ctx, union_rules& unions, private_member_rules& privates,
                            const type_path& route, const model::shape& names);

}  // namespace recs::gen::check
