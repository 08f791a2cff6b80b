// Bars of time for the work on which the designs differ most, in new scenes and in ones that were played in.
#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "results.h"

namespace bench {
namespace {

struct panel {
    const char* title;
    const char* row;
};

constexpr panel panels[] = {{"A frame of seven systems, untouched", "frame/20/"},
                            {"That frame after a random 5% died", "few_died/20/"},
                            {"That frame after a random half died", "half_died/20/"},
                            {"That frame with 1% dying and 1% born each tick", "turnover/20/"},
                            {"That frame with a status on a new 5% each tick", "status/"},
                            {"Seven systems that branch and draw random numbers", "skirmish/20/"},
                            {"60 systems, 30 kinds, 20,000 entities, a tenth dead", "crowd/tenth_died/"},
                            {"One system, a random 10% match", "tenth_match/"},
                            {"Create with two components, then destroy", "create_destroy/"},
                            {"Remove and add at random, by handle", "remove_add/"}};

// Its bar is the quickest of the row's benchmarks whose names start with `name`.
struct contender {
    const char* label;
    const char* name;
    const char* colour;
};

constexpr contender contenders[] = {{"recs", "recs", "#e8590c"},
                                    {"recs, packed schema", "packed_schema", "#f5a26b"},
                                    {"hand-written loops", "hand_loops", "#495057"},
                                    {"flecs", "flecs", "#2f9e44"},
                                    {"EnTT", "entt", "#1c7ed6"}};

constexpr int label_width = 150;
constexpr int bar_width = 250;
constexpr int panel_width = label_width + bar_width + 80;
constexpr int row_height = 20;
constexpr int columns = 2;

struct bar {
    contender who;
    double seconds;
};

std::vector<bar> bars_of(const panel& shown, const results& times) {
    std::vector<bar> bars;
    for (const contender& who : contenders) {
        std::vector<double> ways;
        for (const auto& [name, seconds] : times) {
            if (name.starts_with(std::string{shown.row} + who.name)) {
                ways.push_back(seconds);
            }
        }
        if (!ways.empty()) {
            bars.push_back({who, std::ranges::min(ways)});
        }
    }
    return bars;
}

// Returns the baseline of its last bar.
int draw_panel(std::string& body, int x, int y, const char* title, const std::vector<bar>& bars) {
    const double longest = std::ranges::max(bars, {}, &bar::seconds).seconds;
    body += fmt::format("<text x='{}' y='{}' font-weight='bold'>{}</text>\n", x + 12, y, title);
    for (const auto& [who, seconds] : bars) {
        y += row_height;
        const double length = seconds / longest * bar_width;
        const int left = x + label_width;
        body += fmt::format("<text x='{0}' y='{1}' text-anchor='end'>{2}</text>"
                            "<rect x='{3}' y='{4}' width='{5:.1f}' height='14' fill='{6}'/>"
                            "<text x='{7:.1f}' y='{1}'>{8:.3g} ms</text>\n",
                            left - 8, y, who.label, left, y - 12, length, who.colour, left + length + 6,
                            seconds * 1e3);
    }
    return y;
}

}  // namespace

void draw_chart(std::ostream& svg, const results& times) {
    std::string body;
    int drawn = 0;
    int top = 0;
    int bottom = 0;
    for (const panel& shown : panels) {
        const std::vector<bar> bars = bars_of(shown, times);
        if (bars.empty()) {
            continue;
        }
        const int column = drawn++ % columns;
        if (column == 0) {
            top = bottom + 2 * row_height - 8;
        }
        bottom = std::max(bottom, draw_panel(body, column * panel_width, top, shown.title, bars));
    }
    svg << fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' font-family='sans-serif' "
        "font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n{}"
        "<text x='12' y='{}' fill='#666'>1,048,576 entities unless stated. Shorter is better; each group of "
        "bars has its own scale. flecs and EnTT show their quickest way.</text>\n</svg>\n",
        columns * panel_width, bottom + 44, body, bottom + 30);
}

}  // namespace bench
