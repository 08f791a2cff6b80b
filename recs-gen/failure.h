// How a run ends.
#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>

namespace recs::gen::cli {

enum exit_status { success = 0, bad_input = 1, wrong_call = 2 };

// Ends the run with one message, for faults that have no place in a header.
class failure : public std::runtime_error {
public:
    failure(exit_status status, const std::string& message) : std::runtime_error(message), status_(status) {}

    [[nodiscard]] exit_status status() const { return status_; }

private:
    exit_status status_;
};

// For what the user should know of the run as a whole. It is no warning, so --werror lets it pass.
inline void print_note(const std::string& message) {
    std::fprintf(stderr, "recs-gen: note: %s\n", message.c_str());
}

}  // namespace recs::gen::cli
