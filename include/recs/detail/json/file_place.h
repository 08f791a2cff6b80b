// The way to a value in a file, as in `entities[3] ("tank").components.Local.x`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "recs/detail/base/bits.h"
#include "recs/detail/json/wording.h"

namespace recs::detail {

struct file_place {
    struct step {
        std::string_view key;
        std::size_t position = nowhere;  // Instead, in an array.
    };

    std::vector<step> steps;
    std::string_view entity_name;

    // It has a bounded length, because one is kept for each name that is used before it is given.
    [[nodiscard]] std::string text() const {
        constexpr std::size_t kept_at_each_end = 8;
        std::string out;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            if (i == kept_at_each_end && steps.size() > 2 * kept_at_each_end) {
                out += " ... ";
                i = steps.size() - kept_at_each_end;
            }
            if (steps[i].position != nowhere) {
                out.append("[").append(std::to_string(steps[i].position)).append("]");
            } else if (is_plain(steps[i].key)) {
                out.append(i == 0 ? "" : ".").append(steps[i].key);
            } else {
                out.append("[").append(quoted_excerpt(steps[i].key)).append("]");
            }
            if (i == 1 && !entity_name.empty()) {
                out.append(" (").append(quoted_excerpt(entity_name)).append(")");
            }
        }
        return out.empty() ? "the top level" : out;
    }

private:
    static bool is_plain(std::string_view key) {
        return !key.empty() && key.size() <= longest_excerpt &&
               std::all_of(key.begin(), key.end(), [](char c) {
                   return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
                          c == '_' || c == ':';
               });
    }
};

class scoped_step {
public:
    scoped_step(file_place& place, std::string_view key) : place_{place} { place.steps.push_back({key}); }
    scoped_step(file_place& place, std::size_t position) : place_{place} {
        place.steps.push_back({{}, position});
    }
    scoped_step(const scoped_step&) = delete;
    scoped_step& operator=(const scoped_step&) = delete;
    ~scoped_step() { place_.steps.pop_back(); }

private:
    file_place& place_;
};

}  // namespace recs::detail
