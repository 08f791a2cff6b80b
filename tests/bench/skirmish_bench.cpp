// The skirmish's rows.
#include "skirmish_start.h"

namespace skirmish {
namespace {

const bool registered = [] {
    for (const unsigned exponent : size_exponents) {
        const std::string row = row_name(exponent);
        const double target = exponent == 20 ? 0.9 : 0;
        bench::compare_schemas("Seven systems that branch, 2^" + std::to_string(exponent), row,
                               {row + "flecs"}, bench::goal::time_at_most, target, target);
    }
    bench::compare_schemas("The same with one seed for all, 2^20", one_seed_row,
                           {std::string{one_seed_row} + "flecs"});
    return true;
}();

}  // namespace
}  // namespace skirmish
