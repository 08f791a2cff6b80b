#include "emit/pair_lists.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "emit/reports.h"
#include "schedule/ambiguities.h"
#include "schedule/reasons.h"

namespace recs::gen::emit {
namespace {

using schedule::conflict_kind;

const char* cause_of(conflict_kind kind) {
    switch (kind) {
    case conflict_kind::resource:
        return "one writes the resource and the other uses it";
    case conflict_kind::view:
        return "one changes it and the other reaches it through a view";
    case conflict_kind::flip:
        return "one sets or resets it, perhaps by a cascade, and the other depends on its presence";
    case conflict_kind::component:
        break;
    }
    return "one writes it and the other uses it on the same entity";
}

// The ambiguous pairs with one cause.
struct pair_group {
    schedule::ambiguity example;
    std::size_t pairs = 0;
    std::vector<bool> involved;  // By system.
};

void write_group(text& out, const model::schema& schema, const schedule::plan& plan,
                 const pair_group& group) {
    constexpr std::size_t max_names = 8;
    std::vector<std::string> names;
    std::size_t systems = 0;
    for (const std::size_t id : plan.order) {
        if (group.involved[id] && ++systems <= max_names) {
            names.push_back(schema.systems[id].name);
        }
    }
    const schedule::ambiguity& pair = group.example;
    out.line("  {} over {}: {}", counted(group.pairs, "pair"), model::name_of(schema, pair.over.data),
             cause_of(pair.over.kind));
    out.line("    among {}{}", joined(names),
             systems > max_names ? fmt::format(" and {} more", systems - max_names) : "");
    out.line("    they run in the order of the stages; to pin the first pair, mark {} [[recs::after({})]]",
             schema.systems[pair.second].name, schema.systems[pair.first].name);
}

}  // namespace

void write_edges(text& out, const model::schema& schema, const schedule::plan& plan, std::size_t waiter) {
    for (const schedule::edge& edge : plan.edges[waiter]) {
        out.line("      after {}: {}", schema.systems[edge.awaited].name,
                 schedule::reason_for(schema, waiter, edge));
    }
}

void write_edges_by_reason(text& out, const model::schema& schema, const schedule::plan& plan,
                           std::size_t waiter) {
    struct alike {
        const schedule::edge* last = nullptr;
        std::size_t count = 0;
    };
    std::map<std::tuple<schedule::edge_rule, model::datum, bool>, alike> reasons;
    for (const schedule::edge& edge : plan.edges[waiter]) {
        alike& edges = reasons[{edge.rule, edge.data, edge.through_view}];
        if (edges.count++ == 0 || plan.stages[edge.awaited] >= plan.stages[edges.last->awaited]) {
            edges.last = &edge;
        }
    }
    for (const auto& [reason, edges] : reasons) {
        out.line("      after {}: {}{}", schema.systems[edges.last->awaited].name,
                 schedule::reason_for(schema, waiter, *edges.last),
                 edges.count == 1 ? "" : fmt::format("; and {} more like it", edges.count - 1));
    }
}

void write_ambiguities(text& out, const model::schema& schema, const schedule::plan& plan) {
    std::vector<schedule::ambiguity> listed;
    std::map<std::pair<model::datum, conflict_kind>, pair_group> causes;
    std::size_t all = 0;
    schedule::for_each_ambiguity(schema, plan, [&](const schedule::ambiguity& pair) {
        if (++all <= max_pairs_shown) {
            listed.push_back(pair);
        }
        pair_group& group = causes[{pair.over.data, pair.over.kind}];
        if (group.pairs++ == 0) {
            group.example = pair;
            group.involved.resize(schema.systems.size());
        }
        group.involved[pair.first] = true;
        group.involved[pair.second] = true;
    });
    if (all > max_pairs_shown) {
        out.line("\nAmbiguous pairs: {}, summarised by cause; --emit json lists each", all);
        for (const auto& [cause, group] : causes) {
            write_group(out, schema, plan, group);
        }
        return;
    }
    out.line("\nAmbiguous pairs{}", all == 0 ? ": none" : "");
    for (const schedule::ambiguity& pair : listed) {
        const std::string& first = schema.systems[pair.first].name;
        const std::string& second = schema.systems[pair.second].name;
        out.line("  {} and {}, over {}: {}", first, second, model::name_of(schema, pair.over.data),
                 cause_of(pair.over.kind));
        out.line("    they run in this order; to pin it, mark {} [[recs::after({})]]", second, first);
    }
}

}  // namespace recs::gen::emit
