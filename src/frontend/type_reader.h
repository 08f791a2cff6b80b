// Builds the graph of types.
#pragma once

#include <string>
#include <vector>

#include "frontend/enumerators.h"
#include "frontend/libclang.h"
#include "frontend/marks.h"
#include "frontend/nesting.h"
#include "frontend/probes.h"
#include "frontend/sources.h"
#include "model/unchecked_types.h"

namespace recs::gen::frontend {

class type_reader {
public:
    type_reader(sources& files, const marks& marked, probes& questions)
        : files_(files), marked_(marked), questions_(questions) {}

    // A route is code that names a type through the members that lead to it: "decltype(::game::Body::shape)".
    // It is empty where there is none.
    model::unchecked::type_use add(CXType type, const std::string& route = {});
    bool is_too_deep(CXType type);
    // Enters every record that was added, and all that those lead to.
    std::vector<model::unchecked::type> finish();

private:
    struct unread_record {
        model::unchecked::type_id id = 0;
        CXType type;
        std::string route;
    };

    model::unchecked::type_id add_declared(CXType type, const std::string& route);
    void enter(const unread_record& record);
    void find_codec(CXType type, model::unchecked::type& node);
    std::vector<model::unchecked::base_class> bases_of(CXCursor record, bool resolve,
                                                       const std::string& route);

    sources& files_;
    const marks& marked_;
    probes& questions_;
    std::vector<model::unchecked::type> types_;
    cursor_map<model::unchecked::type_id> declared_;
    std::vector<unread_record> unread_;
    enumerator_reader enumerators_;
    nesting_meter nesting_;
};

}  // namespace recs::gen::frontend
