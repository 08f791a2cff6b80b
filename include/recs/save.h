// Saves that load on any platform and after the schema has changed. See docs/rollback-and-saves.md.
#pragma once

#include <istream>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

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
#include "recs/scene.h"

namespace recs {

// What save and load return.
class [[nodiscard]] io_result {
public:
    static io_result failure(std::string cause) {
        io_result made;
        made.message_ = std::move(cause);
        return made;
    }

    static io_result success(std::vector<std::string> dropped) {
        io_result made;
        made.succeeded_ = true;
        for (const std::string& name : dropped) {
            made.message_.append(made.message_.empty() ? "dropped: " : ", ").append(name);
        }
        made.dropped_ = std::move(dropped);
        return made;
    }

    operator bool() const { return succeeded_; }

    // The cause of a failure. After a success it is empty, or lists what was dropped.
    [[nodiscard]] const std::string& message() const { return message_; }

    // What a load found in the file and not in the schema, such as "Mana" or "Body.spin".
    [[nodiscard]] const std::vector<std::string>& dropped() const { return dropped_; }

private:
    io_result() = default;

    bool succeeded_ = false;
    std::string message_;
    std::vector<std::string> dropped_;
};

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
