// The crowd's rows.
#include "report.h"

namespace {

const bool registered = [] {
    const std::string title = "60 systems, 30 kinds, 20,000 entities";
    bench::compare_schemas(title, "crowd/untouched/", {"crowd/untouched/flecs"});
    bench::compare_schemas(title + ", a tenth dead", "crowd/tenth_died/", {"crowd/tenth_died/flecs"},
                           bench::goal::time_at_most, 1.3, 0.8);
    return true;
}();

}  // namespace
