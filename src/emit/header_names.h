// The names that saves know a type or a field by, as the arguments of RECS_NAMES.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/schema.h"

namespace recs::gen::emit {

// String literals: the name, then the earlier ones.
std::string names_of(const std::string& name, const std::vector<std::string>& earlier);

struct saved_names {
    bool saved = true;
    std::string macro;  // The whole call of RECS_NAMES.
};

// For each component, resource and event, by its code.
std::map<std::string, saved_names> saved_names_of(const model::schema& schema);

}  // namespace recs::gen::emit
