#include "schedule/edges.h"

#include <algorithm>
#include <compare>
#include <map>

#include <fmt/format.h>

#include "model/hierarchy.h"

namespace recs::gen::schedule {
namespace {

bool is_awaited(const model::use& used) {
    return used.writes() || used.sends();
}

// Rules 3 and 4.
bool are_kept_apart(const model::schema& schema, const footprint& waiter, const footprint& awaited) {
    for (const std::size_t first : awaited.filter.required) {
        for (const std::size_t second : waiter.filter.required) {
            if (on_different_branches(schema, first, second)) {
                return true;
            }
        }
    }
    const auto rejects_required = [&](const entity_filter& one, const entity_filter& other) {
        return std::ranges::any_of(one.rejected, [&](std::size_t component) {
            return other.required.contains(component) && !awaited.writes(model::component_datum(component));
        });
    };
    return rejects_required(awaited.filter, waiter.filter) || rejects_required(waiter.filter, awaited.filter);
}

// One edge may have several reasons. Reports give the lowest, comparing these in order.
struct reason_rank {
    edge_rule rule = edge_rule::reads_written;
    bool through_view = false;
    model::datum_kind kind = model::datum_kind::component;
    bool used_on_own_entity = false;
    bool written_on_any_entity = false;

    friend auto operator<=>(const reason_rank&, const reason_rank&) = default;
};

// Rules 3 to 7: whether one system waits for another because of the data that they share.
std::optional<edge> data_edge(const model::schema& schema, const std::vector<footprint>& footprints,
                              std::size_t waiter, std::size_t awaited) {
    const bool apart = are_kept_apart(schema, footprints[waiter], footprints[awaited]);
    std::optional<edge> chosen;
    reason_rank chosen_rank;
    const auto consider = [&](const model::use& user, const model::use& writer) {
        const std::optional<edge_rule> rule = rule_for_waiting(user);
        const bool through_view = is_through_view(user) || is_through_view(writer);
        if (!rule || !is_awaited(writer) || (apart && !through_view && !writer.sends())) {
            return;
        }
        const reason_rank next{*rule, through_view, user.data.kind, !user.reaches_any(),
                               writer.reaches_any()};
        if (!chosen || next < chosen_rank) {
            chosen = edge{static_cast<std::uint32_t>(awaited), *rule, through_view, user.data};
            chosen_rank = next;
        }
    };
    for_each_shared_datum(footprints[waiter], footprints[awaited], consider);
    return chosen;
}

// Who writes what, so that only the pairs that share data are compared.
class writer_index {
public:
    explicit writer_index(const std::vector<footprint>& footprints) {
        for (std::size_t system = 0; system < footprints.size(); ++system) {
            for (const model::use& used : footprints[system].uses) {
                if (is_awaited(used)) {
                    writers_[used.data].push_back(system);
                }
            }
        }
    }

    // The systems that `waiter` may have to wait for, rising.
    [[nodiscard]] std::vector<std::size_t> writers_for(const footprint& waiter) const {
        std::vector<std::size_t> systems;
        for (const model::use& used : waiter.uses) {
            if (const auto entry = writers_.find(used.data);
                entry != writers_.end() && rule_for_waiting(used)) {
                systems.insert(systems.end(), entry->second.begin(), entry->second.end());
            }
        }
        std::sort(systems.begin(), systems.end());
        systems.erase(std::unique(systems.begin(), systems.end()), systems.end());
        return systems;
    }

private:
    std::map<model::datum, std::vector<std::size_t>> writers_;
};

// Rule 2, and the warning of rule 1: for each system, those that it is told to wait for.
std::vector<id_set> explicit_orders(const model::schema& schema, diagnostics::collector& problems) {
    std::vector<id_set> ordered_after(schema.systems.size());
    for (std::size_t marked = 0; marked < schema.systems.size(); ++marked) {
        for (const model::order& order : schema.systems[marked].orders) {
            const bool after = order.kind == model::order_kind::after;
            const std::size_t waiter = after ? marked : order.system;
            const std::size_t awaited = after ? order.system : marked;
            const model::system& later = schema.systems[waiter];
            const model::system& earlier = schema.systems[awaited];
            if (later.group == earlier.group) {
                ordered_after[waiter].insert(awaited);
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
    return ordered_after;
}

}  // namespace

std::optional<edge_rule> rule_for_waiting(const model::use& used) {
    if (used.receives()) {
        return edge_rule::reads_sent;
    }
    if (used.is_rejected()) {
        return edge_rule::rejects_written;
    }
    return counts_as_read(used) ? std::optional(edge_rule::reads_written) : std::nullopt;
}

edge_lists find_edges(const model::schema& schema, const std::vector<footprint>& footprints,
                      diagnostics::collector& problems) {
    const std::vector<id_set> ordered_after = explicit_orders(schema, problems);
    const writer_index index{footprints};
    edge_lists edges(schema.systems.size());
    for (std::size_t waiter = 0; waiter < edges.size(); ++waiter) {
        for (const std::size_t awaited : ordered_after[waiter]) {
            edges[waiter].push_back(
                {static_cast<std::uint32_t>(awaited), edge_rule::explicit_order, false, {}});
        }
        for (const std::size_t awaited : index.writers_for(footprints[waiter])) {
            const bool decided =
                awaited == waiter || schema.systems[awaited].group != schema.systems[waiter].group ||
                ordered_after[waiter].contains(awaited) || ordered_after[awaited].contains(waiter);
            if (const auto reason = decided ? std::nullopt : data_edge(schema, footprints, waiter, awaited)) {
                edges[waiter].push_back(*reason);
            }
        }
        std::sort(edges[waiter].begin(), edges[waiter].end(),
                  [](const edge& x, const edge& y) { return x.awaited < y.awaited; });
        edges[waiter].shrink_to_fit();
    }
    return edges;
}

graph graph_of(const edge_lists& edges) {
    graph waits(edges.size());
    for (std::size_t system = 0; system < edges.size(); ++system) {
        waits[system].reserve(edges[system].size());
        for (const edge& reason : edges[system]) {
            waits[system].push_back(reason.awaited);
        }
    }
    return waits;
}

const edge* edge_between(const edge_lists& edges, std::size_t waiter, std::size_t awaited) {
    const auto first = std::partition_point(edges[waiter].begin(), edges[waiter].end(),
                                            [&](const edge& reason) { return reason.awaited < awaited; });
    return first != edges[waiter].end() && first->awaited == awaited ? &*first : nullptr;
}

}  // namespace recs::gen::schedule
