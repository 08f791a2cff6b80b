// Saves that load on any platform and after the schema has changed. See docs/rollback-and-saves.md.
#pragma once

#include <istream>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "recs/detail/persist/loader.h"
#include "recs/detail/persist/saver.h"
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
    const detail::scene_core<Schema> core = detail::core_of(source);
    if (std::string cause = detail::save_scene(core, stream); !cause.empty()) {
        return io_result::failure(std::move(cause));
    }
    bool any_queued = !core.state().deferred.empty();
    for (const detail::command_queue& queue : core.state().queues) {
        any_queued = any_queued || !queue.empty();
    }
    return io_result::success(std::vector<std::string>(any_queued ? 1 : 0, "queued commands"));
}

// Reads one save and nothing after it. A failure leaves the scene untouched. No hook fires.
template <class Schema>
io_result load(scene<Schema>& target, std::istream& stream) {
    const detail::scene_core<Schema> core = detail::core_of(target);
    core.check_idle("load");
    detail::loader<Schema> reader{core, stream};
    if (!reader.check()) {
        return io_result::failure(reader.error());
    }
    reader.apply();
    return io_result::success(std::move(reader.dropped()));
}

}  // namespace recs
