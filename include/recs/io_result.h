// What save, load, write_json and read_json return.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recs/detail/persist/name_table.h"
#include "recs/entity.h"

namespace recs {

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

    // Internal. `handles` goes by the number of each name.
    static io_result success(detail::name_table names, std::vector<recs::entity> handles) {
        io_result made = success({});
        made.names_ = std::move(names);
        made.handles_ = std::move(handles);
        return made;
    }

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

    bool succeeded_ = false;
    std::string message_;
    std::vector<std::string> dropped_;
    detail::name_table names_;
    std::vector<recs::entity> handles_;
};

}  // namespace recs

#include "recs/detail/base/macros_end.h"
