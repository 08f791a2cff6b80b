// A tick as the manual words it: one system after another, one entity at a time.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/random/description.h"

namespace reference {

struct cell {
    bool present = false;
    std::uint32_t value = 0;  // Zero for a tag.

    friend bool operator==(const cell&, const cell&) = default;
};

struct state {
    std::vector<std::vector<cell>> cells;                       // By component, then by slot.
    std::array<std::uint32_t, resource_count + 1> resources{};  // The last is the sum of the hooks' marks.
};

class interpreter {
public:
    explicit interpreter(description schema);

    [[nodiscard]] const description& schema() const { return schema_; }
    [[nodiscard]] const state& now() const { return now_; }

    void set(id c, std::uint32_t slot, std::optional<std::uint32_t> value = {});
    void reset(id c, std::uint32_t slot);
    // `visits` has every index, in the order in which the scene holds them.
    void run(const std::vector<std::uint32_t>& visits);
    void end_tick();

private:
    struct command {
        id component;
        std::uint32_t slot;
        std::optional<std::uint32_t> value;  // None for a reset.
    };

    void forget_if_fresh(id c, std::uint32_t slot);
    void flip(id c, std::uint32_t slot, bool present);
    void run_system(id s, const std::vector<std::uint32_t>& visits);
    bool call(id s, std::uint32_t slot, std::uint32_t rank, std::uint32_t total);
    void apply_commands();

    description schema_;
    std::vector<id> order_;
    state now_;
    std::vector<command> commands_;
};

}  // namespace reference
