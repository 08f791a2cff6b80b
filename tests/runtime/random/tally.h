// How often each feature came into play, so that the test cannot pass emptily.
#pragma once

#include <array>
#include <cstddef>

namespace reference {

enum class seen {
    optional_present,
    optional_absent,
    any_of_refusal,
    maybe_in_view,
    wake_by_added,
    wake_by_changed,
    wake_by_removed,
    wake_by_rewrite,
    equal_write,
    inbox_delivery,
    events_delivery,
    event_from_hook,
    waiting_event,
    dropped_event,
    ageing_while_paused,
    skip,
    sum_of_several_parts,
    destroy,
    create_in_full_scene,
    rewritten_command,
    rewritten_event,
    rewritten_component,
    rewritten_resource,
    load_with_queued_create,
    half_sorted_scene,
    end
};

inline std::array<std::size_t, static_cast<std::size_t>(seen::end)> tally;

inline void note(seen what, bool happened = true) {
    tally[static_cast<std::size_t>(what)] += happened ? 1 : 0;
}

}  // namespace reference
