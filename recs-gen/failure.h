// How a run ends.
#pragma once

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

}  // namespace recs::gen::cli
