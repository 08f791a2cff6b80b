#include "report.h"

#include <cstdlib>
#include <iostream>

#include <fmt/format.h>

#include "results.h"

namespace bench {
namespace {

struct measurement {
    double value;
    double limit;
};

std::vector<comparison>& comparisons() {
    static std::vector<comparison> all;
    return all;
}

std::map<std::string, measurement>& measurements() {
    static std::map<std::string, measurement> all;
    return all;
}

std::string readable(double seconds) {
    return seconds < 1e-4 ? fmt::format("{:.3g} us", seconds * 1e6) : fmt::format("{:.3g} ms", seconds * 1e3);
}

std::string verdict(double target, bool at_most, double value) {
    const bool met = at_most ? value <= target : value >= target;
    return target == 0 ? ""
                       : fmt::format("{} {:g}: {}", at_most ? "<=" : ">=", target, met ? "met" : "MISSED");
}

}  // namespace

bool compare(const std::vector<comparison>& rows) {
    comparisons().insert(comparisons().end(), rows.begin(), rows.end());
    return true;
}

void compare_schemas(const std::string& title, const std::string& row, const std::vector<std::string>& peers,
                     goal kind, double default_target, double packed_target) {
    compare({{title, row + "recs", peers, kind, default_target},
             {title + ", packed schema", row + "packed_schema", peers, kind, packed_target}});
}

const std::vector<comparison>& all_comparisons() {
    return comparisons();
}

std::vector<std::string> peers_of(const std::string& row) {
    std::vector<std::string> names;
    for (const char* peer : {"entt", "entt_view", "entt_group", "flecs", "flecs_toggle", "flecs_sparse",
                             "flecs_dont_fragment"}) {
        names.push_back(row + peer);
    }
    return names;
}

double first_result(const std::string& row, double total) {
    static std::map<std::string, double> totals;
    return totals.try_emplace(row, total).first->second;
}

void record(const std::string& title, double value, double limit) {
    measurements().try_emplace(title, measurement{value, limit});
}

void require(bool condition, const std::string& what) {
    if (!condition) {
        std::cerr << "benchmark is invalid: expected that " << what << '\n';
        std::exit(EXIT_FAILURE);
    }
}

void print_report(std::ostream& out, const results& times) {
    out << "\n| Work | recs | Beside | Ratio | Target |\n| --- | --- | --- | --- | --- |\n";
    for (const comparison& row : comparisons()) {
        auto peer = times.end();
        for (const std::string& name : row.peers) {
            const auto found = times.find(name);
            if (found != times.end() && (peer == times.end() || found->second < peer->second)) {
                peer = found;
            }
        }
        const auto ours = times.find(row.ours);
        if (ours == times.end() || peer == times.end()) {
            continue;
        }
        const bool at_most = row.kind == goal::time_at_most;
        const double ratio = at_most ? ours->second / peer->second : peer->second / ours->second;
        out << fmt::format("| {} | {} | {} {} | {:.3g}{} | {} |\n", row.title, readable(ours->second),
                           peer->first.substr(peer->first.rfind('/') + 1), readable(peer->second), ratio,
                           at_most ? " of its time" : "x faster", verdict(row.target, at_most, ratio));
    }
    for (const auto& [title, measured] : measurements()) {
        out << fmt::format("| {} | {:.3g} | | | {} |\n", title, measured.value,
                           verdict(measured.limit, true, measured.value));
    }
}

}  // namespace bench
