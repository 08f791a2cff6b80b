// Saves that load on any platform and after the schema has changed. See docs/rollback-and-saves.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <istream>
#include <ostream>
#include <utility>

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
    detail::save_report report =
        detail::save_scene(detail::core_of(source), stream, detail::parts_of<Schema>{});
    return report.refusal.empty() ? io_result::success(std::move(report.dropped))
                                  : io_result::failure(std::move(report.refusal));
}

// Reads one save and nothing after it. A failure leaves the scene untouched. Only on_load hooks fire.
template <class Schema>
io_result load(scene<Schema>& target, std::istream& stream) {
    const detail::scene_core<Schema> core = detail::core_of(target);
    core.check_idle("load");
    detail::scene_loader<Schema> reader{core, stream};
    if (!reader.check()) {
        return io_result::failure(reader.error());
    }
    io_result result = io_result::success(reader.dropped());  // First, since it takes memory.
    reader.apply();
    if (reader.has_dropped_links()) {
        result = io_result::success(reader.dropped());
    }
    detail::load_hooks<Schema>::run(core);
    return result;
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
