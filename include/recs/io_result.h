// What save, load, write_json and read_json return.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recs/detail/base/arena.h"
#include "recs/detail/persist/name_table.h"
#include "recs/entity.h"

namespace recs {

// Plain data, so that it can outlive the plug-in that made it.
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
        made.dropped_ = std::move(dropped);
        made.list_dropped();
        return made;
    }

    // Internal. A success if there is no cause of failure.
    RECS_NOINLINE io_result(std::string_view cause, const detail::arena_list<std::string_view>& dropped)
        : succeeded_{cause.empty()}, dropped_(succeeded_ ? dropped.size() : 0) {
        append(message_, cause);
        for (std::size_t i = 0; i != dropped_.size(); ++i) {
            append(dropped_[i], dropped[i]);
        }
        list_dropped();
    }

    // Internal. A success. `handles` goes by the number of each name.
    io_result(detail::name_table&& names, std::vector<recs::entity>&& handles)
        : succeeded_{true}, names_{std::move(names)}, handles_{std::move(handles)} {}

    operator bool() const { return succeeded_; }

    // The cause of a failure. After a success it is empty, or lists what was dropped.
    [[nodiscard]] const std::string& message() const { return message_; }

    // What was left out, such as "Mana" or "Body.spin" when a save has them and the schema does not.
    [[nodiscard]] const std::vector<std::string>& dropped() const { return dropped_; }

    // The entity that read_json added to a scene under this name. Null if there is none.
    [[nodiscard]] recs::entity entity(std::string_view name) const {
        const index number = names_.find(name);
        return number == detail::no_index ? null : handles_[number];
    }

private:
    io_result() = default;

    RECS_NOINLINE static void append(std::string& to, std::string_view text) { to.append(text); }

    void list_dropped() {
        for (const std::string& name : dropped_) {
            append(message_, message_.empty() ? "dropped: " : ", ");
            append(message_, name);
        }
    }

    bool succeeded_ = false;
    std::string message_;
    std::vector<std::string> dropped_;
    detail::name_table names_;
    std::vector<recs::entity> handles_;
};

}  // namespace recs

#include "recs/detail/base/macros_end.h"
