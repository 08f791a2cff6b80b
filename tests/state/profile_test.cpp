#include "recs/profile.h"

#include <sstream>

#include "churn.h"
#include "recs/thread_pool.h"
#include "support/catch.h"

using namespace zoo;

namespace {

std::size_t occurrences(const std::string& text, const std::string& part) {
    std::size_t found = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++found;
    }
    return found;
}

}  // namespace

TEST_CASE("a profiled tick gives the same result") {
    scene plain;
    scene profiled;
    churn(plain, 3, 500);
    churn(profiled, 3, 500);
    recs::profiler<Schema> profiler;
    recs::thread_pool pool(2);
    for (int i = 0; i < 4; ++i) {
        plain.run();
    }
    profiler.run(profiled);
    profiler.run(profiled, pool);
    profiler.run(profiled, Phase::Simulate, Phase::Count);
    profiler.end_tick(profiled);
    profiler.run(profiled, Phase::Simulate, Phase::Count, pool);
    profiler.end_tick(profiled);
    CHECK((describe(profiled) == describe(plain)));
}

TEST_CASE("a profiler counts each sweep's runs and entities") {
    scene world;
    world.create<Body>();
    world.create<Body, Animal>();
    world.set<Animal>(8999);
    recs::profiler<Schema> profiler{6};
    profiler.run(world);
    profiler.run(world, Phase::Simulate, Phase::Simulate);

    std::string totals;
    for (const recs::sweep_profile& sweep : profiler.sweeps()) {
        totals += sweep.name + ' ' + std::to_string(sweep.runs) + ' ' + std::to_string(sweep.entities) + '\n';
    }
    CHECK(totals == "zoo::wander + zoo::grow 2 6\nzoo::breed 1 2\nzoo::count_tick 1 0\n");

    std::ostringstream table;
    profiler.write_table(table);
    CHECK(occurrences(table.str(), "\n") == 4);
    CHECK(occurrences(table.str(), "2  zoo::wander + zoo::grow\n") == 1);

    // Of seven events, the first has made room for the last.
    std::ostringstream trace;
    profiler.write_trace(trace);
    CHECK(occurrences(trace.str(), R"("ph":"X")") == 6);
    CHECK(occurrences(trace.str(), R"("name":"zoo::wander + zoo::grow","args":{"entities":3})") == 1);

    profiler.clear();
    CHECK(profiler.sweeps()[0].runs == 0);
    CHECK(profiler.sweeps()[0].name == "zoo::wander + zoo::grow");
}
