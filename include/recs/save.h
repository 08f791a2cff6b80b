// Saves that load on any platform and after the schema has changed. See docs/rollback-and-saves.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <istream>
#include <ostream>

#include "recs/detail/persist/loader.h"
#include "recs/detail/persist/parts/changes_save.h"
#include "recs/detail/persist/parts/commands_save.h"
#include "recs/detail/persist/parts/components_save.h"
#include "recs/detail/persist/parts/events_save.h"
#include "recs/detail/persist/parts/links_save.h"
#include "recs/detail/persist/parts/packing_save.h"
#include "recs/detail/persist/parts/resources_save.h"
#include "recs/detail/persist/parts/slots_save.h"
#include "recs/detail/persist/saver.h"
#include "recs/detail/scene/load_hooks.h"
#include "recs/io_result.h"
#include "recs/scene.h"

namespace recs {

// The stream must be in binary mode. Queued commands are not saved, and the result says so.
template <class Schema>
io_result save(const scene<Schema>& source, std::ostream& stream) {
    detail::save_report report;
    detail::save_scene(report, detail::core_of(source), stream, detail::parts_of<Schema>{});
    return io_result{report.refusal, report.dropped};
}

// Reads one save and nothing after it. A failure leaves the scene untouched. Only on_load hooks fire.
template <class Schema>
io_result load(scene<Schema>& target, std::istream& stream) {
    const detail::scene_core<Schema> core = detail::core_of(target);
    core.check_idle("load");
    detail::scene_loader<Schema> reader{core, stream};
    const bool is_sound = reader.check();
    detail::text_list dropped = is_sound ? reader.dropped() : detail::text_list{};
    io_result result{reader.error(), dropped};  // First, since it takes memory.
    if (!is_sound) {
        return result;
    }
    reader.apply();
    if constexpr (detail::has_links<Schema>) {
        if (reader.add_dropped_links(dropped)) {
            result = io_result{{}, dropped};
        }
    }
    detail::load_hooks<Schema>::run(core);
    return result;
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
