// Parses the text of a mark, such as "schema(entity_capacity = 64, pure)", against model/attributes.h.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/names.h"
#include "model/attributes.h"

namespace recs::gen::frontend {

struct parsed_argument {
    std::string name;  // Empty when positional.
    model::argument_kind kind = model::argument_kind::constant;
    std::string value;  // Never empty, on one line, and its brackets balance.
    std::size_t token = 0;
};

struct parsed_attribute {
    model::attribute_kind kind = model::attribute_kind::component;
    std::vector<parsed_argument> arguments;
    std::size_t token = 0;
};

struct parse_problem {
    diagnostics::listed_name name;
    std::size_t token = 0;
    std::string message;
    std::string fix;
};

struct parsed_mark {
    std::vector<parsed_attribute> attributes;  // After a problem, a guess at what was meant.
    std::vector<parse_problem> problems;
};

parsed_mark parse_mark(std::string_view text);

}  // namespace recs::gen::frontend
