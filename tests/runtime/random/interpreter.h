// A tick as the manual words it: one system after another, one entity at a time.
#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "runtime/random/pass.h"
#include "runtime/random/world.h"

namespace reference {

// What the manual leaves to the scene, taken from the real one.
struct placement {
    std::vector<recs::index> order;   // Every index, as the scene held them when the step began.
    std::deque<recs::entity> births;  // What the step's commands created. The interpreter uses them up.
};

// A copy is a snapshot.
class interpreter : public world {
public:
    explicit interpreter(const description& schema);

    void run(std::size_t first_group, std::size_t last_group, placement& places);
    void run_whole(placement& places);
    void run_alone(id s, placement& places);
    void end_tick(placement& places);
    // Forgets what a save does not hold.
    void save_and_load();

private:
    void forget_recent_events();
    void begin_run();
    void post_outboxes();
    void apply_group(std::size_t group, placement& places);
    void apply(std::vector<command>& queue, placement& places);
    recs::entity create_next(placement& places);

    std::vector<id> order_;
    std::vector<std::vector<command>> queues_;  // By system.
    bool last_group_has_run_ = false;
};

}  // namespace reference
