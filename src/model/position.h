#pragma once

#include <string>

namespace recs::gen::model {

// A place in the user's own text. Lines and columns count from 1; an empty file means "nowhere".
struct position {
    std::string file;
    unsigned line = 0;
    unsigned column = 0;

    friend bool operator==(const position&, const position&) = default;
};

}  // namespace recs::gen::model
