// Builds the graph of types.
#pragma once

#include <vector>

#include "frontend/libclang.h"
#include "frontend/marks.h"
#include "frontend/probes.h"
#include "frontend/sources.h"
#include "model/unchecked_types.h"

namespace recs::gen::frontend {

class type_reader {
public:
    type_reader(sources& files, const marks& marked, probes& questions)
        : files_(files), marked_(marked), questions_(questions) {}

    model::unchecked::type_use add(CXType type);
    // Enters every record that was added, and all that those lead to.
    std::vector<model::unchecked::type> finish();

private:
    struct unread_record {
        model::unchecked::type_id id = 0;
        CXType type;
    };

    model::unchecked::type_id add_declared(CXType type);
    void enter(const unread_record& record);
    std::vector<model::unchecked::base_class> bases_of(CXCursor record, bool resolve);

    sources& files_;
    const marks& marked_;
    probes& questions_;
    std::vector<model::unchecked::type> types_;
    cursor_map<model::unchecked::type_id> declared_;
    std::vector<unread_record> unread_;
    std::size_t instantiations_ = 0;
};

}  // namespace recs::gen::frontend
