// A box for each group, a row for each stage, and the edges that no others imply.
#include <algorithm>

#include "emit/reports.h"
#include "emit/text.h"

namespace recs::gen::emit {
namespace {

constexpr const char* green = "#abefc6";
constexpr const char* blue = "#b2ddff";
constexpr const char* amber = "#fedf89";

class dot_writer {
public:
    dot_writer(text& out, const model::schema& schema, const schedule::plan& plan)
        : out_{out}, schema_{schema}, plan_{plan},
          arrows_{schedule::without_implied_edges(schedule::graph_of(plan.edges))} {}

    void write() {
        out_.line("digraph \"{}\" {{", schema_.name);
        out_.line(R"(    graph [label="{}\n{}{}", labelloc=t, fontname=Helvetica, fontsize=12];)",
                  schema_.name, "green: spread over threads, blue: one thread, amber: alone", limit_arrows());
        out_.line("    graph [nodesep=0.2, ranksep=0.2, newrank=true];");
        out_.line(
            R"(    node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=12, height=0.3];)");
        out_.line(
            R"(    edge [fontname=Helvetica, fontsize=10, arrowsize=0.6, color="#667085", fontcolor="#344054"];)");
        for (auto first = plan_.order.begin(); first != plan_.order.end();) {
            const auto last = std::find_if(first, plan_.order.end(), [&](std::size_t system) {
                return schema_.systems[system].group != schema_.systems[*first].group;
            });
            write_group(first, last);
            first = last;
        }
        // Holds the rows in order, also across groups.
        for (std::size_t row = 1; row < rows_; ++row) {
            out_.line("    row{} -> row{} [style=invis, weight=100];", row - 1, row);
        }
        write_edges();
        out_.line("}}");
    }

private:
    using place = std::vector<std::size_t>::const_iterator;

    // A wider stage wraps, so that the picture fits a page.
    static constexpr std::ptrdiff_t max_systems_in_a_row = 8;

    // Without the schema's namespace, which every name has.
    [[nodiscard]] std::string short_name(const std::string& name) const {
        const std::size_t colons = schema_.name.rfind("::");
        const std::string prefix = colons == std::string::npos ? "" : schema_.name.substr(0, colons + 2);
        return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
    }

    void write_group(place first, place last) {
        const std::size_t group = schema_.systems[*first].group;
        out_.line("    subgraph cluster{} {{", group);
        out_.line(
            R"(        graph [label="{}", labeljust=l, style=filled, color="#d0d5dd", fillcolor="#f9fafb"];)",
            schema_.groups[group].name);
        while (first != last) {
            const std::size_t stage = plan_.stages[*first];
            const auto end =
                std::find_if(first, last, [&](std::size_t id) { return plan_.stages[id] != stage; });
            for (std::string label = fmt::format("stage {}", stage); first != end; label.clear()) {
                const auto next = first + std::min(end - first, max_systems_in_a_row);
                write_row(label, first, next);
                first = next;
            }
        }
        out_.line("    }}");
    }

    void write_row(const std::string& label, place first, place last) {
        out_.line("        {{\n            rank=same;");
        out_.line(R"(            row{} [label="{}", shape=plaintext, style="", fontcolor="#667085"];)",
                  rows_++, label);
        for (; first != last; ++first) {
            const schedule::run_limits& limits = plan_.limits[*first];
            const char* const colour = !limits.why_alone.empty()       ? amber
                                       : !limits.why_undivided.empty() ? blue
                                                                       : green;
            out_.line(R"(            system{} [label="{}", fillcolor="{}"];)", *first,
                      short_name(schema_.systems[*first].name), colour);
        }
        out_.line("        }}");
    }

    [[nodiscard]] std::string style_of(const schedule::edge& edge) const {
        if (edge.rule == schedule::edge_rule::explicit_order) {
            return R"(label=" order", style=dashed)";
        }
        return fmt::format(R"(label=" {}{}{}"{})",
                           edge.rule == schedule::edge_rule::rejects_written ? "no " : "",
                           short_name(model::name_of(schema_, edge.data)), edge.through_view ? " (view)" : "",
                           edge.rule == schedule::edge_rule::reads_sent ? ", style=dotted" : "");
    }

    void write_edges() const {
        for (const std::size_t waiter : plan_.order) {
            for (const std::size_t awaited : arrows_[waiter]) {
                out_.line("    system{} -> system{} [{}];", awaited, waiter,
                          style_of(*schedule::edge_between(plan_.edges, waiter, awaited)));
            }
        }
    }

    // Returns a line for the label if it left any out.
    std::string limit_arrows() {
        std::size_t all = 0;
        for (const auto& awaited : arrows_) {
            all += awaited.size();
        }
        if (all <= max_pairs_shown) {
            return "";
        }
        const std::size_t for_each = max_pairs_shown / arrows_.size();
        for (auto& awaited : arrows_) {
            awaited.resize(std::min(awaited.size(), for_each));
        }
        return fmt::format(R"(\nof {} arrows, only those from the latest {} that each system waits for)", all,
                           for_each);
    }

    text& out_;
    const model::schema& schema_;
    const schedule::plan& plan_;
    schedule::graph arrows_;
    std::size_t rows_ = 0;
};

}  // namespace

void dot(const model::program& program, const std::vector<schedule::plan>& plans, const sink& to) {
    text out;
    for (std::size_t i = 0; i < program.schemas.size(); ++i) {
        dot_writer{out, program.schemas[i], plans[i]}.write();
    }
    to(out.str());
}

}  // namespace recs::gen::emit
