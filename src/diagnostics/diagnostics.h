// Collects what is wrong with the input, so that one run reports all of it.
#pragma once

#include <string>
#include <vector>

#include "model/position.h"

namespace recs::gen {

enum class severity { warning, error };

struct note {
    model::position where;  // May be nowhere.
    std::string message;
};

struct diagnostic {
    severity level = severity::error;
    std::string name;  // Stable and listed in docs/errors.md: "component-has-base".
    model::position where;
    std::string message;
    std::vector<note> notes;
};

class diagnostics {
public:
    void error(std::string name, model::position where, std::string message, std::vector<note> notes = {});
    void warning(std::string name, model::position where, std::string message, std::vector<note> notes = {});

    // By line and column. Files keep the order in which they were first reported.
    void sort_by_position();
    void turn_warnings_into_errors();

    [[nodiscard]] bool has_errors() const;
    [[nodiscard]] const std::vector<diagnostic>& all() const { return all_; }

private:
    std::vector<diagnostic> all_;
};

}  // namespace recs::gen
