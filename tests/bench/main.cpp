// Google Benchmark's flags, and --chart=FILE.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <string_view>
#include <vector>

#include <benchmark/benchmark.h>

#include "batches.h"
#include "results.h"

namespace {

class collector : public benchmark::BenchmarkReporter {
public:
    bench::results times;

    bool ReportContext(const Context&) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration && run.iterations != 0) {
                const double seconds = run.real_accumulated_time / static_cast<double>(run.iterations);
                double& quickest = times.try_emplace(run.run_name.function_name, seconds).first->second;
                quickest = std::min(quickest, seconds);
            }
        }
    }
};

}  // namespace

int main(int argc, char** argv) {
    constexpr std::string_view chart_flag = "--chart=";
    // Interleaving spreads a busy moment over all contenders. Later flags override these.
    std::vector<std::string> words{argv[0], "--benchmark_repetitions=9", "--benchmark_min_time=0.04",
                                   "--benchmark_enable_random_interleaving=true"};
    std::string chart;
    for (const std::string_view word : std::vector<std::string_view>{argv + 1, argv + argc}) {
        if (word.starts_with(chart_flag)) {
            chart = word.substr(chart_flag.size());
        } else {
            words.emplace_back(word);
        }
    }
    std::vector<char*> flags(words.size());
    std::transform(words.begin(), words.end(), flags.begin(), [](std::string& word) { return word.data(); });
    int count = static_cast<int>(flags.size());
    benchmark::Initialize(&count, flags.data());
    if (benchmark::ReportUnrecognizedArguments(count, flags.data())) {
        return 2;
    }
    // Each batch would overwrite the file of the one before.
    const bool writes_file = std::ranges::any_of(
        words, [](const std::string& word) { return word.starts_with("--benchmark_out="); });
    collector collected;
    if (bench::run_batches(collected, writes_file) == 0) {
        std::cerr << "no benchmark matches " << benchmark::GetBenchmarkFilter() << '\n';
        return 2;
    }
    bench::print_report(std::cout, collected.times);
    if (!chart.empty()) {
        std::ofstream svg{chart};
        bench::draw_chart(svg, collected.times);
        if (!svg.flush()) {
            std::cerr << "cannot write " << chart << '\n';
            return 1;
        }
    }
}
