// The systems of a schema, with their queries, and the schedule.
#include <algorithm>

#include "emit/header_handles.h"
#include "emit/header_parameters.h"
#include "emit/header_parts.h"
#include "emit/header_signatures.h"
#include "model/code.h"

namespace recs::gen::emit {
namespace {

// Of the continued lines of a sweep, inside its wave and its group.
constexpr std::size_t sweep_indent = 20;

// Component 0 is the lowest bit. Past 64 components only the words that hold a bit are shown.
std::string bitset_of(const schedule::id_set& ids, std::size_t components) {
    if (components <= 64) {
        std::string digits(std::max<std::size_t>(components, 1), '0');
        for (const std::size_t id : ids) {
            digits[components - 1 - id] = '1';
        }
        return "0b" + digits;
    }
    std::vector<std::uint64_t> words((components + 63) / 64);
    for (const std::size_t id : ids) {
        words[id / 64] |= std::uint64_t{1} << id % 64;
    }
    std::vector<std::string> shown;
    for (std::size_t w = 0; w < words.size(); ++w) {
        if (words[w] != 0) {
            shown.push_back(fmt::format("{:#x} << {}", words[w], w * 64));
        }
    }
    return shown.empty() ? "0" : joined(shown, " | ");
}

const char* flags_of(const model::system& system, const schedule::run_limits& limits) {
    return system.once                    ? "once"
           : limits.observed              ? "observed"
           : limits.takes_copies          ? "divisible | copyable"
           : limits.why_undivided.empty() ? "divisible"
                                          : "0";
}

void write_system(text& out, const model::schema& schema, const schedule::plan& plan, std::size_t position,
                  parameter_tables& tables) {
    const std::size_t id = plan.order[position];
    const model::system& system = schema.systems[id];
    const schedule::entity_filter& filter = plan.footprints[id].filter;
    out.blank();
    out.line("    // Stage {}. Requires {}, rejects {}.", plan.stages[id],
             bitset_of(filter.required, schema.components.size()),
             bitset_of(filter.rejected, schema.components.size()));
    out.line("    struct recs_system_{0} : system<{0}, {1},", position, signature_of(schema, system));
    out.line("            {}, {}, {}, {}> {{", system.code, id_list(filter.required),
             id_list(filter.rejected), flags_of(system, plan.limits[id]));
    out.line("        static constexpr const char* name = {};", string_literal(system.name));
    tables.write_system(out, system, position, filter);
    const std::vector<std::string> conditions =
        strings_of(system.conditions, [&](const model::condition& condition) {
            return fmt::format("callable<{}, {}>", signature_of(schema, condition), condition.code);
        });
    if (!conditions.empty()) {
        out.line("        using conditions = list<{}>;", joined(conditions));
    }
    if (system.tree_order) {
        out.line("        using tree_order = {}<{}>;", system.tree_order->name(), system.tree_order->link);
    }
    write_system_handles(out, schema, system);
    out.line("    }};");
}

void write_schedule(text& out, const model::schema& schema, const schedule::plan& plan) {
    std::vector<std::string> groups;
    auto wave = plan.waves.begin();
    std::size_t position = 0;
    for (std::size_t group = 0; group < schema.groups.size(); ++group) {
        const std::size_t first = position;
        std::string waves;
        for (; wave != plan.waves.end() && wave->group == group; ++wave) {
            std::vector<std::string> sweeps;
            for (const schedule::sweep& sweep : wave->sweeps) {
                std::vector<std::string> systems;
                for (const std::size_t end = position + sweep.systems.size(); position < end; ++position) {
                    systems.push_back(fmt::format("recs_system_{}", position));
                }
                sweeps.push_back("sweep<" + wrapped(systems, sweep_indent) + ">");
            }
            waves += ",\n            wave<" + joined(sweeps, ",\n                 ") + ">";
        }
        const std::string& name = schema.groups[group].name;
        groups.push_back(fmt::format("{}group<{}, {}, {}{}>", name.empty() ? "" : "// " + name + "\n        ",
                                     model::integer_literal(schema.groups[group].value), first, position,
                                     waves));
    }
    out.line("    // The systems of a sweep are fused, and the sweeps of a wave may run side by side.");
    out.line("    using schedule = list<\n        {}>;", joined(groups, ",\n        "));
}

}  // namespace

void write_systems(text& out, const model::schema& schema, const schedule::plan& plan) {
    out.line("    using group_type = {};", schema.group_enum_code.empty() ? "void" : schema.group_enum_code);
    out.line("    static constexpr index system_count = {};", schema.systems.size());
    out.line("    static constexpr bool queues_commands = {};",
             std::any_of(plan.footprints.begin(), plan.footprints.end(),
                         [](const schedule::footprint& each) { return each.queues_commands; }));
    parameter_tables tables;
    for (std::size_t position = 0; position < plan.order.size(); ++position) {
        write_system(out, schema, plan, position, tables);
    }
    out.blank();
    tables.write_schema(out);
    write_schema_handles(out, schema, plan);
    write_schedule(out, schema, plan);
}

}  // namespace recs::gen::emit
