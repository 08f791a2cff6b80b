// Collects what is wrong with the input, so that one run reports all of it.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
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
    void error(std::string name, model::position where, std::string message, std::vector<note> notes = {}) {
        all_.push_back(
            {severity::error, std::move(name), std::move(where), std::move(message), std::move(notes)});
    }

    void warning(std::string name, model::position where, std::string message, std::vector<note> notes = {}) {
        all_.push_back(
            {severity::warning, std::move(name), std::move(where), std::move(message), std::move(notes)});
    }

    [[nodiscard]] bool has_errors() const {
        return std::any_of(all_.begin(), all_.end(),
                           [](const diagnostic& d) { return d.level == severity::error; });
    }

    [[nodiscard]] const std::vector<diagnostic>& all() const { return all_; }

private:
    std::vector<diagnostic> all_;
};

}  // namespace recs::gen
