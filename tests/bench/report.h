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

// Returns true so that a file can register its rows while its statics are initialised.
bool compare(const std::vector<comparison>& rows);

// Compares both "recs" and "packed_schema" of a row, such as "status/", with the same peers.
void compare_schemas(const std::string& title, const std::string& row, const std::vector<std::string>& peers,
                     goal kind = goal::time_at_most, double default_target = 0, double packed_target = 0);

const std::vector<comparison>& all_comparisons();

// Every way in which EnTT and flecs may do a row, such as "status/".
std::vector<std::string> peers_of(const std::string& row);

// A measurement that is not a time, such as memory. A limit of zero only informs.
void record(const std::string& title, double value, double limit);

// The first total that was given for the row.
double first_result(const std::string& row, double total);

// Fails the run when contenders that should compute the same thing do not.
void require(bool condition, const std::string& what);

}  // namespace bench
