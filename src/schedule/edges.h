// Which system waits for which, and the stages that follow. docs/schedule.md numbers the rules.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "diagnostics/collector.h"
#include "model/schema.h"
#include "schedule/footprint.h"
#include "schedule/graph.h"

namespace recs::gen::schedule {

enum class edge_rule { explicit_order = 2, reads_written = 5, rejects_written = 6 };

// Why a system waits for another of its group. That it waits for all earlier groups is not stored.
struct edge {
    std::size_t awaited = 0;
    edge_rule rule = edge_rule::explicit_order;
    datum data;  // Of rules 5 and 6.
    bool through_view = false;
};

// For each system, rising by `awaited`.
using edge_lists = std::vector<std::vector<edge>>;

edge_lists find_edges(const model::schema& schema, const std::vector<footprint>& footprints,
                      diagnostics::collector& problems);

graph graph_of(const edge_lists& edges);

// Null when the waiter does not wait for that system directly.
const edge* edge_between(const edge_lists& edges, std::size_t waiter, std::size_t awaited);

// "it reads 'game::Health', which 'game::suffer' writes"
std::string reason_for(const model::schema& schema, std::size_t waiter, const edge& reason);

// The attribute or parameter behind an edge.
model::position source_of(const model::schema& schema, std::size_t waiter, const edge& reason);

// Reports the cycles among the edges, and returns whether there were any.
bool report_cycles(const model::schema& schema, const edge_lists& edges, diagnostics::collector& problems);

// Each system's stage. There must be no cycle.
std::vector<std::size_t> find_stages(const model::schema& schema, const edge_lists& edges);

}  // namespace recs::gen::schedule
