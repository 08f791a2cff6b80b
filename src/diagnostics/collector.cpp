#include "diagnostics/collector.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <tuple>
#include <utility>

namespace recs::gen::diagnostics {

void collector::error(listed_name name, model::position where, std::string message, std::vector<note> notes) {
    all_.push_back({severity::error, name.text(), std::move(where), std::move(message), std::move(notes)});
}

void collector::warning(listed_name name, model::position where, std::string message,
                        std::vector<note> notes) {
    all_.push_back({severity::warning, name.text(), std::move(where), std::move(message), std::move(notes)});
}

void collector::sort_by_position() {
    std::map<std::string, std::size_t> file_order;
    std::multimap<std::tuple<std::size_t, unsigned, unsigned>, diagnostic> sorted;
    for (diagnostic& each : all_) {
        const std::size_t file = file_order.emplace(each.where.file, file_order.size()).first->second;
        const std::tuple place(file, each.where.line, each.where.column);
        sorted.emplace(place, std::move(each));
    }
    all_.clear();
    for (auto& [place, each] : sorted) {
        all_.push_back(std::move(each));
    }
}

void collector::turn_warnings_into_errors() {
    for (diagnostic& each : all_) {
        each.level = severity::error;
    }
}

bool collector::has_errors() const {
    return std::ranges::any_of(all_, [](const diagnostic& each) { return each.level == severity::error; });
}

}  // namespace recs::gen::diagnostics
