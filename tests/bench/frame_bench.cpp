// The frame's rows.
#include "frame_loops.h"

namespace frame {
namespace {

using bench::goal;

std::string sized(const std::string& title, unsigned exponent) {
    return title + ", 2^" + std::to_string(exponent);
}

void add_untouched(unsigned exponent) {
    const std::string row = row_name(untouched.name, exponent);
    const std::string title = sized("Frame", exponent);
    const bool small = exponent < 20;
    const bool headline = exponent == 20;
    bench::add<on_packed_arrays>(row + "hand_loops", untouched, 1U << exponent);
    bench::compare_schemas(title, row, {row + "hand_loops"}, goal::time_at_most,
                           small      ? 1.1
                           : headline ? 0.7
                                      : 0,
                           0);
    bench::compare_schemas(title, row, {row + "flecs"});
    bench::compare({{title,
                     row + "recs",
                     {row + "entt_view", row + "entt_group"},
                     goal::times_faster,
                     headline ? 5.0 : 0},
                    {title + ", packed schema", row + "packed_schema", {row + "recs"}},
                    {title + ", two threads",
                     row + "two_threads",
                     {row + "recs"},
                     small ? goal::time_at_most : goal::times_faster,
                     small      ? 1.1
                     : headline ? 1.4
                                : 0}});
}

void add_lived_in(const std::string& title, history past, unsigned exponent, double default_target = 0) {
    const std::string row = row_name(past.name, exponent);
    bench::add<on_packed_arrays>(row + "hand_loops", past, 1U << exponent);
    bench::compare_schemas(sized(title, exponent), row, {row + "hand_loops"}, goal::time_at_most,
                           default_target, exponent == 20 ? 0.7 : 1);
    bench::compare_schemas(sized(title, exponent), row, {row + "flecs"});
}

const bool registered = [] {
    bench::check<on_packed_arrays>(untouched.name, "hand_loops", untouched, bench::sample_size);
    for (const history past : lived_in) {
        bench::check<on_packed_arrays>(past.name, "hand_loops", past, bench::sample_size);
    }
    for (const unsigned exponent : size_exponents) {
        add_untouched(exponent);
    }
    for (const unsigned exponent : lived_in_exponents) {
        add_lived_in("Frame after a random 5% died", few_died, exponent, exponent == 20 ? 1 : 2);
        add_lived_in("Frame after a random half died", half_died, exponent);
        add_lived_in("Frame made by `create()` and `set`", create_then_set, exponent);
        const std::string row = row_name("turnover/", exponent);
        bench::compare_schemas(sized("Frame with 1% dying and 1% born each tick", exponent), row,
                               {row + "flecs"}, goal::time_at_most, 0.7, 0.7);
    }
    const std::string status = "Frame with a status on a new 5% each tick";
    bench::compare_schemas(status, "status/", bench::peers_of("status/"), goal::times_faster, 5, 0);
    return bench::compare(
        {{status + ", packed schema", "status/packed_schema", {"status/recs"}, goal::time_at_most, 1.15}});
}();

}  // namespace
}  // namespace frame
