#include "emit/memory_table.h"

#include <algorithm>
#include <cstdint>

namespace recs::gen::emit {
namespace {

// What the runtime keeps for each slot beside its components: a 32-bit generation, and the tables that
// say which slots are in use.
constexpr std::uint64_t generation_bytes = 4;
constexpr std::size_t slot_table_bits = 4;
constexpr std::uint64_t order_bytes = 8;       // A slot's index, and an index's slot.
constexpr std::uint64_t link_bytes = 20;       // Five indices.
constexpr std::uint64_t tree_order_bytes = 8;  // A slot's round, and a bit for each of the first 32.

std::string in_units(std::uint64_t bytes) {
    if (bytes < 1024) {
        return fmt::format("{} B", bytes);
    }
    double amount = static_cast<double>(bytes) / 1024;
    const char* prefix = "KMGTP";
    for (; amount >= 1024 && *prefix != 'P'; ++prefix) {
        amount /= 1024;
    }
    return fmt::format("{:.1f} {}iB", amount, *prefix);
}

}  // namespace

void write_memory_table(text& out, const model::schema& schema, const schedule::plan& plan) {
    out.line("\nMemory, which is taken only where slots are touched");
    out.line("  {:>16}  {:>11}", "each slot", "at capacity");
    std::uint64_t total = 0;
    const auto write_row = [&](std::uint64_t bytes, std::size_t bits, const std::string& what) {
        const std::uint64_t full = ((bytes * 8 + bits) * schema.capacity + 7) / 8;
        total += full;
        const std::string each =
            bits == 0 ? in_units(bytes) : (bytes == 0 ? "" : in_units(bytes) + " + ") + counted(bits, "bit");
        out.line("  {:>16}  {:>11}  {}", each, in_units(full), what);
    };
    for (const model::component& component : schema.components) {
        // Data that outlasts presence has a second bit, by which create knows to clear it.
        write_row(component.tag ? 0 : component.size, component.tag || component.fresh ? 1 : 2,
                  component.name);
        if (component.link) {
            write_row(link_bytes + (component.link->orders_visits ? tree_order_bytes : 0), 1,
                      "the lists of " + component.name);
        }
    }
    write_row(generation_bytes, slot_table_bits, "generations and slots in use");
    if (schema.packed) {
        write_row(order_bytes, 0, "the order of a packed scene");
    }
    for (const std::size_t id : plan.order) {
        const auto records = std::ranges::count_if(plan.footprints[id].uses, [](const model::use& used) {
            return used.watches() || used.is_inbox();
        });
        if (records != 0) {
            write_row(0, static_cast<std::size_t>(records),
                      "what " + schema.systems[id].name + " has yet to see");
        }
    }
    for (const model::resource& resource : schema.resources) {
        total += resource.size;
        out.line("  {:>16}  {:>11}  {}", "once", in_units(resource.size), resource.name);
    }
    out.line("  {:>16}  {:>11}  in all", "", in_units(total));
}

}  // namespace recs::gen::emit
