// What a profiler has measured, and its two reports.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <ostream>
#include <string>
#include <vector>

namespace recs {

// Totals over every run of one sweep.
struct sweep_profile {
    std::string name;  // "game::move + game::bounce"
    std::uint64_t runs = 0;
    std::uint64_t entities = 0;  // That matched any of its systems when it began.
    std::int64_t nanoseconds = 0;
    std::int64_t longest_nanoseconds = 0;
};

namespace detail {

// Not a pointer to its name, which would lie in a library that may be closed.
enum class timed_call { sweep, run, end_tick };

class profile_log {
public:
    explicit profile_log(std::size_t event_limit) : event_limit_{event_limit} {}

    [[nodiscard]] const std::vector<sweep_profile>& sweeps() const { return sweeps_; }

    void add_sweep(std::initializer_list<const char*> systems) {
        std::string& name = sweeps_.emplace_back().name;
        for (const char* system : systems) {
            name.append(name.empty() ? "" : " + ").append(system);
        }
    }

    void add_run(std::size_t sweep, std::int64_t start, std::int64_t end, std::size_t entities) {
        sweep_profile& totals = sweeps_[sweep];
        ++totals.runs;
        totals.entities += entities;
        totals.nanoseconds += end - start;
        totals.longest_nanoseconds = (std::max)(totals.longest_nanoseconds, end - start);
        record({timed_call::sweep, sweep, entities, start, end});
    }

    void add_span(timed_call call, std::int64_t start, std::int64_t end) { record({call, 0, 0, start, end}); }

    void clear() {
        for (sweep_profile& totals : sweeps_) {
            totals = {std::move(totals.name)};
        }
        events_.clear();
        oldest_ = 0;
    }

    void write_table(std::ostream& out) const {
        double total = 0;
        for (const sweep_profile& sweep : sweeps_) {
            total += static_cast<double>(sweep.nanoseconds);
        }
        out << " share    mean us     max us   entities  ns/entity       runs  sweep\n";
        for (const sweep_profile& sweep : sweeps_) {
            const auto ratio = [](double part, double whole) { return whole == 0 ? 0 : part / whole; };
            const auto time = static_cast<double>(sweep.nanoseconds);
            const auto runs = static_cast<double>(sweep.runs);
            const auto entities = static_cast<double>(sweep.entities);
            char line[256];
            std::snprintf(line, sizeof line, "%5.1f%% %10.1f %10.1f %10.0f %10.2f %10.0f  ",
                          100 * ratio(time, total), ratio(time, runs) / 1000,
                          static_cast<double>(sweep.longest_nanoseconds) / 1000, ratio(entities, runs),
                          ratio(time, entities), runs);
            out << line << sweep.name << '\n';
        }
    }

    // Numbers go through std::to_string, because a locale must not reach JSON.
    void write_trace(std::ostream& out) const {
        std::vector<event> sorted = events_;
        std::sort(sorted.begin(), sorted.end(), [](const event& a, const event& b) {
            return a.start != b.start ? a.start < b.start : a.end > b.end;
        });
        out << R"({"displayTimeUnit":"ns","traceEvents":[)" << '\n'
            << R"({"ph":"M","pid":1,"tid":1,"name":"thread_name","args":{"name":"recs"}})";
        for (const event& each : sorted) {
            out << ",\n"
                << R"({"ph":"X","pid":1,"tid":1,"ts":)" << microseconds(each.start - sorted[0].start)
                << R"(,"dur":)" << microseconds(each.end - each.start);
            if (each.call != timed_call::sweep) {
                out << R"(,"cat":"tick","name":")" << (each.call == timed_call::run ? "run" : "end_tick")
                    << R"("})";
            } else {
                out << R"(,"cat":"sweep","name":")" << sweeps_[each.sweep].name << R"(","args":{"entities":)"
                    << std::to_string(each.entities) << "}}";
            }
        }
        out << "\n]}\n";
    }

private:
    struct event {
        timed_call call;
        std::size_t sweep;
        std::size_t entities;
        std::int64_t start, end;
    };

    static std::string microseconds(std::int64_t nanoseconds) {
        return std::to_string(nanoseconds / 1000) + '.' + std::to_string(1000 + nanoseconds % 1000).substr(1);
    }

    void record(const event& latest) {
        if (events_.size() < event_limit_) {
            events_.push_back(latest);
        } else if (event_limit_ != 0) {
            events_[oldest_] = latest;
            oldest_ = (oldest_ + 1) % event_limit_;
        }
    }

    std::vector<sweep_profile> sweeps_;
    std::vector<event> events_;
    std::size_t event_limit_;
    std::size_t oldest_ = 0;
};

}  // namespace detail
}  // namespace recs
