// Which system waits for which. docs/schedule.md numbers the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "diagnostics/collector.h"
#include "model/schema.h"
#include "schedule/footprint.h"
#include "schedule/graph.h"

namespace recs::gen::schedule {

enum class edge_rule : std::uint8_t {
    explicit_order = 2,
    reads_written = 5,
    rejects_written = 6,
    reads_sent = 7
};

// The rule by which a use waits for those that write or send its datum. Empty if it does not wait.
std::optional<edge_rule> rule_for_waiting(const model::use& used);

// Why a system waits for another of its group. That it waits for all earlier groups is not stored.
// A schema can have 16 million of these, so the members are packed.
struct edge {
    std::uint32_t awaited = 0;
    edge_rule rule = edge_rule::explicit_order;
    bool through_view = false;
    model::datum data;  // Of rules 5 to 7.
};

// For each system, rising by `awaited`.
using edge_lists = std::vector<std::vector<edge>>;

edge_lists find_edges(const model::schema& schema, const std::vector<footprint>& footprints,
                      diagnostics::collector& problems);

graph graph_of(const edge_lists& edges);

// Null when the waiter does not wait for that system directly.
const edge* edge_between(const edge_lists& edges, std::size_t waiter, std::size_t awaited);

}  // namespace recs::gen::schedule
