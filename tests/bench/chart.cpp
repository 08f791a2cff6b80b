// Bars of time for the work on which the three designs differ most.
#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "results.h"

namespace bench {
namespace {

struct panel {
    const char* title;
    std::string prefix;
};

struct contender {
    const char* label;
    const char* suffix;
    const char* colour;
};

constexpr contender contenders[] = {
    {"recs", "recs", "#e8590c"},           {"recs, 2 threads", "two_threads", "#f5a26b"},
    {"packed loops", "packed", "#495057"}, {"EnTT group", "entt_group", "#1c7ed6"},
    {"EnTT view", "entt_view", "#74b3ea"}, {"EnTT", "entt", "#1c7ed6"}};

constexpr int label_width = 130;
constexpr int bar_width = 480;
constexpr int row_height = 20;

}  // namespace

void draw_chart(std::ostream& svg, const results& times) {
    const panel panels[] = {{"A frame of seven systems", "frame/20/"},
                            {"That frame with a status on a new 5% each tick", "status/"},
                            {"Create with two components, then destroy", "create_destroy/"},
                            {"A random half match", "half_match/"},
                            {"A random 1% match", "rare_match/"}};
    std::string body;
    int y = 0;
    for (const auto& [title, prefix] : panels) {
        std::vector<std::pair<contender, double>> bars;
        double longest = 0;
        for (const contender& one : contenders) {
            if (const auto found = times.find(prefix + one.suffix); found != times.end()) {
                bars.emplace_back(one, found->second);
                longest = std::max(longest, found->second);
            }
        }
        if (bars.empty()) {
            continue;
        }
        y += 2 * row_height - 8;
        body += fmt::format("<text x='12' y='{}' font-weight='bold'>{}</text>\n", y, title);
        for (const auto& [one, seconds] : bars) {
            y += row_height;
            const double length = seconds / longest * bar_width;
            body += fmt::format("<text x='{0}' y='{1}' text-anchor='end'>{2}</text>"
                                "<rect x='{3}' y='{4}' width='{5:.1f}' height='14' fill='{6}'/>"
                                "<text x='{7:.1f}' y='{1}'>{8:.3g} ms</text>\n",
                                label_width - 8, y, one.label, label_width, y - 12, length, one.colour,
                                label_width + length + 6, seconds * 1e3);
        }
    }
    svg << fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' font-family='sans-serif' "
        "font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n{}"
        "<text x='12' y='{}' fill='#666'>1,048,576 entities. Shorter is better; each group of bars "
        "has its own scale.</text>\n</svg>\n",
        label_width + bar_width + 90, y + 44, body, y + 30);
}

}  // namespace bench
