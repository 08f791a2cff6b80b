// The table that follows a run. Each row is a ratio between two benchmarks of that same run.
#pragma once

#include <string>
#include <vector>

namespace bench {

enum class goal {
    time_at_most,  // Ours divided by the peer's.
    times_faster,  // The peer's divided by ours.
};

struct comparison {
    std::string title;
    std::string ours;                // A benchmark's name.
    std::vector<std::string> peers;  // The quickest of those that ran counts.
    goal kind = goal::time_at_most;
    double target = 0;  // Zero for a row that only informs.
};

// These return true so that a file can register its rows while its statics are initialised.
bool compare(const std::vector<comparison>& rows);

// A measurement that is not a time, such as memory. A limit of zero only informs.
void record(const std::string& title, double value, double limit);

// Fails the run when contenders that should compute the same thing do not.
void require(bool condition, const std::string& what);

}  // namespace bench
