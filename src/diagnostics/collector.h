// Collects what is wrong with the input, so that one run reports all of it.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "diagnostics/names.h"
#include "model/position.h"

namespace recs::gen::diagnostics {

enum class severity { warning, error };

struct note {
    model::position where;  // May be nowhere.
    std::string message;
};

// A note that says what to do, and so points nowhere.
inline note fix(std::string advice) {
    return {{}, std::move(advice)};
}

struct diagnostic {
    severity level = severity::error;
    std::string_view name;  // One of all_names.
    model::position where;
    std::string message;
    std::vector<note> notes;
};

class collector {
public:
    void error(listed_name name, model::position where, std::string message, std::vector<note> notes = {});
    void warning(listed_name name, model::position where, std::string message, std::vector<note> notes = {});

    // By line and column. Files keep the order in which they were first reported.
    void sort_by_position();
    void turn_warnings_into_errors();

    [[nodiscard]] bool has_errors() const;
    [[nodiscard]] const std::vector<diagnostic>& all() const { return all_; }

private:
    std::vector<diagnostic> all_;
};

}  // namespace recs::gen::diagnostics
