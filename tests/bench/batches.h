// Benchmarks that a row of the report compares run together, interleaved. Each such batch frees its
// contenders before the next begins, because all of them at once would take many gigabytes.
#pragma once

#include <functional>
#include <string>

#include <benchmark/benchmark.h>

namespace bench {

bool add_timing(const std::string& name, std::function<void(benchmark::State&)> body);

// Work that calls record(). It runs once, and only if the filter selects it.
bool add_measurement(const std::string& name, std::function<void()> work);

// Returns how many benchmarks the filter selected.
std::size_t run_batches(benchmark::BenchmarkReporter& reporter, bool as_one_batch);

}  // namespace bench
