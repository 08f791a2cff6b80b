#include "schedule/edges.h"

#include <algorithm>

#include <fmt/format.h>

#include "model/hierarchy.h"

namespace recs::gen::schedule {
namespace {

// Rules 3 and 4.
bool are_kept_apart(const model::schema& schema, const footprint& a, const footprint& b) {
    for (const std::size_t first : a.required) {
        for (const std::size_t second : b.required) {
            if (on_different_branches(schema, first, second)) {
                return true;
            }
        }
    }
    const auto rejects_required = [&](const footprint& one, const footprint& other) {
        return std::any_of(one.rejected.begin(), one.rejected.end(), [&](std::size_t component) {
            return other.required.contains(component) && !a.writes.contains(component) &&
                   !a.view_writes.contains(component);
        });
    };
    return rejects_required(a, b) || rejects_required(b, a);
}

// Rules 3 to 6: whether `b` waits for `a`.
std::optional<edge> data_edge(const model::schema& schema, const footprint& a, const footprint& b,
                              std::size_t awaited) {
    struct overlap {
        const id_set& used;
        const id_set& written;
        edge_rule rule;
        bool is_resource;
        bool through_view;
    };
    const overlap overlaps[] = {
        {b.reads, a.writes, edge_rule::reads_written, false, false},
        {b.resource_reads, a.resource_writes, edge_rule::reads_written, true, false},
        {b.view_reads, a.writes, edge_rule::reads_written, false, true},
        {b.view_reads, a.view_writes, edge_rule::reads_written, false, true},
        {b.reads, a.view_writes, edge_rule::reads_written, false, true},
        {b.rejected, a.writes, edge_rule::rejects_written, false, false},
        {b.view_rejects, a.writes, edge_rule::rejects_written, false, true},
        {b.view_rejects, a.view_writes, edge_rule::rejects_written, false, true},
        {b.rejected, a.view_writes, edge_rule::rejects_written, false, true},
    };
    const bool apart = are_kept_apart(schema, a, b);
    for (const overlap& tried : overlaps) {
        const auto shared = tried.used.shared_with(tried.written);
        if (shared && (tried.through_view || !apart)) {
            return edge{awaited, tried.rule, {tried.is_resource, *shared}, tried.through_view};
        }
    }
    return std::nullopt;
}

// Who writes what, so that only the pairs that share data are compared.
class writer_index {
public:
    writer_index(const model::schema& schema, const std::vector<footprint>& footprints)
        : components_(schema.components.size()), resources_(schema.resources.size()) {
        for (std::size_t system = 0; system < footprints.size(); ++system) {
            enter(components_, footprints[system].writes, system);
            enter(components_, footprints[system].view_writes, system);
            enter(resources_, footprints[system].resource_writes, system);
        }
    }

    [[nodiscard]] std::vector<std::size_t> writers_for(const footprint& user) const {
        std::vector<std::size_t> found;
        const auto gather = [&](const graph& writers, const id_set& ids) {
            for (const std::size_t id : ids) {
                found.insert(found.end(), writers[id].begin(), writers[id].end());
            }
        };
        for (const id_set* ids : {&user.reads, &user.rejected, &user.view_reads, &user.view_rejects}) {
            gather(components_, *ids);
        }
        gather(resources_, user.resource_reads);
        std::sort(found.begin(), found.end());
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

private:
    static void enter(graph& writers, const id_set& ids, std::size_t system) {
        for (const std::size_t id : ids) {
            writers[id].push_back(system);
        }
    }

    graph components_;
    graph resources_;
};

// Rule 2, and the warning of rule 1: for each system, those that it is told to wait for.
std::vector<id_set> explicit_orders(const model::schema& schema, diagnostics::collector& problems) {
    std::vector<id_set> told(schema.systems.size());
    for (std::size_t marked = 0; marked < schema.systems.size(); ++marked) {
        for (const model::order& order : schema.systems[marked].orders) {
            const bool after = order.kind == model::order_kind::after;
            const std::size_t waiter = after ? marked : order.system;
            const std::size_t awaited = after ? order.system : marked;
            const model::system& later = schema.systems[waiter];
            const model::system& earlier = schema.systems[awaited];
            if (later.group == earlier.group) {
                told[waiter].insert(awaited);
            } else if (later.group < earlier.group) {
                problems.warning(
                    "order-against-groups", order.where,
                    fmt::format("'{}' cannot run after '{}': its group '{}' comes before '{}'", later.name,
                                earlier.name, schema.groups[later.group].name,
                                schema.groups[earlier.group].name),
                    {diagnostics::fix("the groups decide; move one of the systems, or remove this order")});
            }
        }
    }
    return told;
}

}  // namespace

edge_lists find_edges(const model::schema& schema, const std::vector<footprint>& footprints,
                      diagnostics::collector& problems) {
    const std::vector<id_set> told = explicit_orders(schema, problems);
    const writer_index index{schema, footprints};
    edge_lists edges(schema.systems.size());
    for (std::size_t b = 0; b < edges.size(); ++b) {
        for (const std::size_t a : told[b]) {
            edges[b].push_back({a, edge_rule::explicit_order, {}, false});
        }
        for (const std::size_t a : index.writers_for(footprints[b])) {
            const bool decided = a == b || schema.systems[a].group != schema.systems[b].group ||
                                 told[b].contains(a) || told[a].contains(b);
            if (const auto reason =
                    decided ? std::nullopt : data_edge(schema, footprints[a], footprints[b], a)) {
                edges[b].push_back(*reason);
            }
        }
        std::sort(edges[b].begin(), edges[b].end(),
                  [](const edge& x, const edge& y) { return x.awaited < y.awaited; });
    }
    return edges;
}

graph graph_of(const edge_lists& edges) {
    graph waits(edges.size());
    for (std::size_t system = 0; system < edges.size(); ++system) {
        for (const edge& reason : edges[system]) {
            waits[system].push_back(reason.awaited);
        }
    }
    return waits;
}

const edge* edge_between(const edge_lists& edges, std::size_t waiter, std::size_t awaited) {
    const auto found = std::partition_point(edges[waiter].begin(), edges[waiter].end(),
                                            [&](const edge& reason) { return reason.awaited < awaited; });
    return found != edges[waiter].end() && found->awaited == awaited ? &*found : nullptr;
}

std::vector<std::size_t> find_stages(const model::schema& schema, const edge_lists& edges) {
    const auto depth = depths(graph_of(edges));
    std::vector<std::size_t> first_stage(schema.groups.size() + 1);
    for (std::size_t system = 0; system < edges.size(); ++system) {
        std::size_t& stages = first_stage[schema.systems[system].group + 1];
        stages = std::max(stages, *depth[system] + 1);
    }
    for (std::size_t group = 1; group < first_stage.size(); ++group) {
        first_stage[group] += first_stage[group - 1];
    }
    std::vector<std::size_t> stages(edges.size());
    for (std::size_t system = 0; system < edges.size(); ++system) {
        stages[system] = first_stage[schema.systems[system].group] + *depth[system];
    }
    return stages;
}

}  // namespace recs::gen::schedule
