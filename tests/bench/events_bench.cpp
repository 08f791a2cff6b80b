// Events to random entities, beside a vector and a counting sort.
#include "events_start.h"
#include "recs_contender.h"

namespace events {
namespace {

struct in_scene {
    recs::scene<Schema> scene;

    in_scene(std::uint32_t entities, std::uint32_t missiles) {
        std::vector<recs::entity> made(entities);
        scene.create_many<Health>(made);
        for (const std::uint32_t target : random_targets(entities, missiles)) {
            scene.create(Missile{made[target]});
        }
    }

    void step() { scene.run(); }
    [[nodiscard]] double total() { return bench::weigh<Health>(scene); }
};

// Its targets are indices, so it has no stale ones to look for.
struct by_hand {
    struct addressed_hit {
        std::uint32_t target;
        Hit hit;
    };

    std::vector<Health> healths;
    std::vector<addressed_hit> aimed, sent, sorted;
    std::vector<std::uint32_t> starts;

    by_hand(std::uint32_t entities, std::uint32_t missiles) : healths(entities), starts(entities + 1) {
        for (const std::uint32_t target : random_targets(entities, missiles)) {
            aimed.push_back({target, {Missile{}.damage}});
        }
    }

    void step() {
        sent.clear();
        for (const addressed_hit& missile : aimed) {
            sent.push_back(missile);
        }
        std::fill(starts.begin(), starts.end(), 0U);
        for (const addressed_hit& each : sent) {
            ++starts[each.target + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        sorted.resize(sent.size());
        for (const addressed_hit& each : sent) {
            sorted[starts[each.target]++] = each;
        }
        for (const addressed_hit& each : sorted) {
            take(healths[each.target], each.hit);
        }
    }

    [[nodiscard]] double total() const { return bench::sum_of_weights(healths); }
};

const bool registered = [] {
    add_contender<in_scene>("recs");
    add_contender<by_hand>("counting_sort");
    const std::string title = "100,000 events to random entities";
    return bench::compare({{title, "events/recs", {"events/counting_sort"}, bench::goal::time_at_most, 1.5},
                           {title, "events/recs", {"events/entt"}, bench::goal::times_faster, 1}});
}();

}  // namespace
}  // namespace events
