#include "batches.h"

#include <iostream>
#include <map>
#include <sstream>
#include <utility>

#include "report.h"

namespace bench {
namespace {

struct entry {
    std::function<void(benchmark::State&)> body;
    bool once;
};

std::map<std::string, entry>& entries() {
    static std::map<std::string, entry> all;
    return all;
}

// Hands the entry to Google Benchmark, and with it all that a chain of comparisons joins to it.
void move_to_batch(const std::string& name) {
    auto taken = entries().extract(name);
    if (taken.empty()) {
        return;
    }
    auto* const registered = benchmark::RegisterBenchmark(name.c_str(), std::move(taken.mapped().body));
    registered->UseRealTime();
    if (taken.mapped().once) {
        registered->Iterations(1)->Repetitions(1);
    }
    for (const comparison& row : all_comparisons()) {
        for (const std::string& peer : row.peers) {
            if (row.ours == name || peer == name) {
                move_to_batch(row.ours == name ? peer : row.ours);
            }
        }
    }
}

}  // namespace

bool add_timing(const std::string& name, std::function<void(benchmark::State&)> body) {
    require(entries().try_emplace(name, entry{std::move(body), false}).second, name + " is added once");
    return true;
}

bool add_measurement(const std::string& name, std::function<void()> work) {
    add_timing(name, [work = std::move(work)](benchmark::State& state) {
        for ([[maybe_unused]] auto iteration : state) {
            work();
        }
    });
    entries().at(name).once = true;
    return true;
}

std::size_t run_batches(benchmark::BenchmarkReporter& reporter, bool as_one_batch) {
    // The library complains of each batch in which the filter selects nothing.
    std::ostringstream complaints;
    reporter.SetErrorStream(&complaints);
    std::size_t selected = 0;
    while (!entries().empty()) {
        do {
            move_to_batch(std::string{entries().begin()->first});
        } while (as_one_batch && !entries().empty());
        selected += benchmark::RunSpecifiedBenchmarks(&reporter);
        benchmark::ClearRegisteredBenchmarks();
    }
    reporter.SetErrorStream(&std::cerr);
    return selected;
}

}  // namespace bench
