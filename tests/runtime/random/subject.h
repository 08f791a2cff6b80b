// A real scene without its types, so that the test itself is compiled once.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "recs/thread_pool.h"
#include "runtime/random/world.h"

namespace reference {

// What is cheap enough to compare after every step.
struct summary {
    std::vector<recs::index> counts;
    recs::index size = 0;
    resource_values resources;
    std::array<std::vector<letter>, event_count> events;
    std::uint64_t dropped_events = 0;
    std::uint64_t dropped_creates = 0;
};

struct subject {
    virtual ~subject() = default;
    virtual void set(id c, recs::index i, const fields& data) = 0;
    virtual void reset(id c, recs::index i) = 0;
    virtual void write(id c, recs::index i, const fields& data) = 0;
    virtual void write_resource(id r, std::uint32_t value) = 0;
    virtual recs::entity create() = 0;
    virtual void destroy(recs::entity e) = 0;
    virtual void send(id e, const letter& one) = 0;
    virtual void run(recs::thread_pool* pool) = 0;
    virtual void run(std::size_t first, std::size_t last, recs::thread_pool* pool) = 0;
    virtual void run_alone(id s) = 0;
    virtual void end_tick() = 0;
    virtual void pack() = 0;
    // The entities that commands have created since the last call.
    virtual std::deque<recs::entity> take_births() = 0;
    // Later calls go to a second scene, which holds an older state.
    virtual void swap_scenes() = 0;
    virtual void capture() = 0;
    virtual void restore() = 0;
    // Gives the refusal, which is empty after a success, or nothing if the schema leaves saves out.
    virtual std::optional<std::string> save_and_load(bool into_second_scene) = 0;
    [[nodiscard]] virtual bool has_moves_outstanding() const = 0;
    [[nodiscard]] virtual std::vector<recs::index> order() const = 0;
    [[nodiscard]] virtual std::string broken() const = 0;
    [[nodiscard]] virtual cell at(id c, recs::index i) const = 0;
    [[nodiscard]] virtual recs::entity entity_at(recs::index i) const = 0;
    [[nodiscard]] virtual summary summarise() const = 0;
};

struct compiled_schema {
    std::uint32_t seed;
    bool packed;
    std::unique_ptr<subject> (*make)();
};

std::vector<compiled_schema> compiled_schemas();

}  // namespace reference
