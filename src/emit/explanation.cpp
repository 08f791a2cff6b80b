#include <filesystem>
#include <utility>

#include "emit/memory_table.h"
#include "emit/pair_lists.h"
#include "emit/reports.h"
#include "emit/text.h"
#include "schedule/early_reads.h"
#include "schedule/event_routes.h"

namespace recs::gen::emit {
namespace {

class explainer {
public:
    explainer(text& out, const model::schema& schema, const schedule::plan& plan)
        : out_{out}, schema_{schema}, plan_{plan} {}

    void write() const {
        out_.line("{}: capacity {}, {}{}, {}, {}", schema_.name, schema_.capacity,
                  schema_.packed ? "packed, " : "", counted(schema_.components.size(), "component"),
                  counted(schema_.resources.size(), "resource"), counted(schema_.systems.size(), "system"));
        write_stages();
        write_ambiguities(out_, schema_, plan_);
        write_early_reads();
        write_events();
        write_links();
        write_sweeps();
        write_memory_table(out_, schema_, plan_);
    }

private:
    [[nodiscard]] const std::string& name(std::size_t system) const { return schema_.systems[system].name; }

    void write_heading(const char* title, bool is_empty) const {
        out_.line("\n{}{}", title, is_empty ? ": none" : "");
    }

    void write_stages() const {
        std::size_t edges = 0;
        for (const auto& of_one_system : plan_.edges) {
            edges += of_one_system.size();
        }
        const bool summarised = edges > max_pairs_shown;
        if (summarised) {
            out_.line("\nStages, with {} edges summarised by reason; --emit json lists each", edges);
        } else {
            write_heading("Stages", plan_.order.empty());
        }
        for (std::size_t place = 0; place < plan_.order.size(); ++place) {
            const std::size_t id = plan_.order[place];
            const model::system& system = schema_.systems[id];
            const std::size_t previous = plan_.order[place == 0 ? 0 : place - 1];
            if (place == 0 || plan_.stages[previous] != plan_.stages[id]) {
                const std::string& group = schema_.groups[system.group].name;
                const std::size_t earlier = schema_.systems[previous].group;
                out_.line("  stage {}{}{}", plan_.stages[id], group.empty() ? "" : ", group " + group,
                          earlier == system.group
                              ? ""
                              : ", which waits for all of " + schema_.groups[earlier].name);
            }
            out_.line("    {} ({}:{})", system.name,
                      std::filesystem::path(system.where.file).filename().string(), system.where.line);
            (summarised ? write_edges_by_reason : write_edges)(out_, schema_, plan_, id);
        }
    }

    void write_early_reads() const {
        const std::vector<schedule::early_read> reads = schedule::find_early_reads(schema_, plan_);
        write_heading("Transients read before any system can set them", reads.empty());
        for (const schedule::early_read& read : reads) {
            const bool reads_value =
                model::reads(schema_.systems[read.reader], model::component_datum(read.component));
            out_.line("  {} {} {}, {}", name(read.reader), reads_value ? "reads" : "requires",
                      schema_.components[read.component].name,
                      read.late_setter
                          ? fmt::format("which {} sets too late: it is reset before the next tick",
                                        name(*read.late_setter))
                          : "which only code outside the tick can set");
        }
    }

    void write_events() const {
        const std::vector<schedule::event_route> routes = schedule::find_event_routes(schema_, plan_);
        if (!routes.empty()) {
            write_heading("Events", false);
        }
        for (std::size_t id = 0; id < routes.size(); ++id) {
            const auto& [senders, readers] = routes[id];
            out_.line("  {}, kept for {}", schema_.events[id].name, counted(schema_.events[id].keep, "tick"));
            out_.line("    {}", senders.empty() ? "no system or hook sends it, so only scene.send() can"
                                                : "sent by " + joined(senders));
            out_.line("    {}", readers.empty() ? "no system reads it, so only scene.events() can"
                                                : "read by " + joined(readers));
        }
    }

    void write_links() const {
        bool is_first = true;
        for (std::size_t id = 0; id < schema_.components.size(); ++id) {
            const std::optional<model::link>& link = schema_.components[id].link;
            if (!link) {
                continue;
            }
            if (std::exchange(is_first, false)) {
                write_heading("Links", false);
            }
            out_.line("  {}{}; when its target is destroyed, {}", schema_.components[id].name,
                      link->tree ? ", a tree" : "", link->cascade ? "so is its holder" : "it is reset");
            for (const std::size_t system : plan_.order) {
                if (const auto& order = schema_.systems[system].tree_order; order && order->link == id) {
                    out_.line("    {} visits {} first", name(system),
                              order->parents_first ? "parents" : "children");
                }
            }
        }
    }

    void write_sweep(const schedule::sweep& sweep, std::size_t number, std::size_t first_of_wave) const {
        const std::vector<std::string> names =
            strings_of(sweep.systems, [&](std::size_t system) { return name(system); });
        out_.line("  {}. {}", number, joined(names, " + "));
        if (number != 1) {
            out_.line("    not fused with sweep {}: {}", number - 1,
                      sweep.why_not_fused.empty() ? "it begins a group" : sweep.why_not_fused);
        }
        // A sweep's systems are all divisible, or none is.
        const schedule::run_limits& limits = plan_.limits[sweep.systems[0]];
        if (limits.why_undivided.empty()) {
            out_.line("    can be spread over threads");
        } else {
            out_.line("    runs {}: '{}' {}",
                      limits.why_alone.empty() ? "on one thread" : "alone on the calling thread", names[0],
                      limits.why_undivided);
        }
        for (const std::size_t system : sweep.systems) {
            if (const auto resource = plan_.limits[system].could_reduce) {
                out_.line("    if '{}' only adds to '{}', recs::reduce would let it divide", name(system),
                          name_of(schema_, *resource));
            }
        }
        if (number != first_of_wave) {
            out_.line("    can run beside {}",
                      number == first_of_wave + 1
                          ? fmt::format("sweep {}", first_of_wave)
                          : fmt::format("sweeps {} to {}", first_of_wave, number - 1));
        }
    }

    void write_sweeps() const {
        write_heading("Sweeps", plan_.waves.empty());
        std::size_t number = 1;
        for (const schedule::wave& wave : plan_.waves) {
            const std::size_t first = number;
            for (const schedule::sweep& sweep : wave.sweeps) {
                write_sweep(sweep, number++, first);
            }
        }
    }

    text& out_;
    const model::schema& schema_;
    const schedule::plan& plan_;
};

}  // namespace

void explanation(const model::program& program, const std::vector<schedule::plan>& plans, const sink& to) {
    text out;
    for (std::size_t i = 0; i < program.schemas.size(); ++i) {
        if (i != 0) {
            out.blank();
        }
        explainer{out, program.schemas[i], plans[i]}.write();
    }
    to(out.str());
}

}  // namespace recs::gen::emit
