// The state of the interpreter's scene, and the calls that change it. A copy is a snapshot.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <vector>

#include "runtime/random/description.h"
#include "runtime/random/mail.h"

namespace reference {

// Of a component or a resource. Those that it lacks are zero.
struct fields {
    std::uint32_t value = 0;
    recs::entity link = {};
    float sum = 0;

    friend bool operator==(const fields& a, const fields& b) {
        return a.value == b.value && comparable(a.link) == comparable(b.link) &&
               std::bit_cast<std::uint32_t>(a.sum) == std::bit_cast<std::uint32_t>(b.sum);
    }
};

struct cell {
    bool present = false;
    fields data;
    // A bit for each system, set if this has happened since that system last ran.
    std::uint32_t added = 0;
    std::uint32_t changed = 0;
    std::uint32_t removed = 0;
    std::uint32_t only_rewritten = 0;  // For the tally.
};

struct slot_state {
    std::uint32_t generation = 0;
    bool created = false;
};

// The last is the sum of the hooks' marks.
using resource_values = std::array<fields, resource_count + 1>;
using real_handles = std::map<recs::entity, recs::entity>;

class world {
public:
    explicit world(const description& schema);

    [[nodiscard]] const description& schema() const { return *schema_; }
    [[nodiscard]] bool in_use(recs::index i) const;
    [[nodiscard]] bool alive(recs::entity e) const;
    [[nodiscard]] recs::entity handle(recs::index i) const;
    [[nodiscard]] fields default_of(id c) const;

    void write(id c, recs::index i, const fields& data);
    void set(id c, recs::index i, const fields& data);
    void reset(id c, recs::index i);
    void forget_if_fresh(id c, recs::index i);
    void create(recs::entity e);
    void destroy(recs::entity e);
    // `writer` has the bit of the system whose queue made them, which is not woken.
    void rewrite(const real_handles& made, std::uint32_t writer = 0);

    std::vector<std::vector<cell>> cells;  // By component, then by index.
    std::vector<slot_state> slots;
    resource_values resources;
    std::array<mail, event_count> events;
    std::uint64_t dropped_events = 0;
    std::uint64_t dropped_creates = 0;
    bool running = false;

private:
    void flip(id c, recs::index i, bool present);

    const description* schema_;
};

// Whether the handle was one of those.
bool make_real(recs::entity& e, const real_handles& made);

}  // namespace reference
