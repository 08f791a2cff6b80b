// Lays out the text of a file, with one component to a line. Only an entity that something refers to has a
// name, so the text is put together once all values have been seen.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recs/detail/json/json_limits.h"
#include "recs/detail/persist/values/saved_state.h"

namespace recs::detail {

class file_writer {
public:
    // `numbers` has the one in each entity's name. position_of(handle) is `no_index` if it is not in the
    // file.
    file_writer(std::vector<index> numbers, std::function<index(entity)> position_of, json_limits limits)
        : numbers_{std::move(numbers)}, is_named_(numbers_.size()), limits_{limits},
          builder_{[this, find = std::move(position_of)](entity e) { return name_node(find(e)); }} {}

    file_writer(const file_writer&) = delete;
    file_writer& operator=(const file_writer&) = delete;

    [[nodiscard]] bool ok() const { return error_.empty(); }
    [[nodiscard]] const std::string& error() const { return error_; }

    // Each entity in turn: its components, then its lists of holders, then end_entity(). Resources are last.

    void add_value(const stored_type& type, const void* value) {
        add_line(type.name, type.tree_of(builder_, value));
    }

    // A list that is in the order of the file needs no mention.
    void add_holders(const char* link, const std::vector<index>& positions) {
        if (std::is_sorted(positions.begin(), positions.end())) {
            return;
        }
        if (!std::exchange(has_holders_, true)) {
            lines_.append(has_lines_ ? "\n      }" : "}").append(",\n      \"linked\": {");
            has_lines_ = false;
            ++values_;
        }
        value_node names{node_kind::list};
        for (const index position : positions) {
            names.items.push_back(name_node(position));
        }
        add_line(link, names);
    }

    void end_entity() {
        lines_ += has_lines_ ? "\n      }" : "}";
        ends_.push_back(lines_.size());
        has_lines_ = has_holders_ = false;
        values_ = is_in_resources() ? 1 : values_of_entity;
    }

    // Empty after an error.
    std::string finish() {
        std::string text = "{\n  \"entities\": [";
        text.reserve(lines_.size() + 64 * (ends_.size() + 1));
        std::size_t start = 0;
        for (std::size_t i = 0; i != ends_.size() && ok(); start = ends_[i++]) {
            text += i == 0 ? "\n    {\n" : ",\n    {\n";
            if (is_named_[i]) {
                text.append(R"(      "name": "e)").append(std::to_string(numbers_[i])).append("\",\n");
            }
            text.append(R"(      "components": {)").append(lines_, start, ends_[i] - start).append("\n    }");
        }
        text += ends_.empty() ? "]" : "\n  ]";
        if (has_lines_ && ok()) {
            text.append(",\n  \"resources\": {").append(lines_, start).append("\n  }");
        }
        text += "\n}\n";
        check_length(text);
        return ok() ? std::move(text) : std::string{};
    }

private:
    static constexpr std::size_t values_of_entity = 3;  // Itself, "name" and "components".

    value_node name_node(index position) {
        if (position == no_index) {
            return {};
        }
        is_named_[position] = true;
        return value_node{node_kind::string, 'e' + std::to_string(numbers_[position])};
    }

    // Counts the values, and gives how deep arrays and objects nest.
    std::size_t measure(const value_node& node) {
        ++values_;
        std::size_t deepest = 0;
        for (const value_node& item : node.items) {
            deepest = (std::max)(deepest, measure(item));
        }
        return node.has_items() ? deepest + 1 : 0;
    }

    [[nodiscard]] bool is_in_resources() const { return ends_.size() == numbers_.size(); }

    void add_line(const char* name, const value_node& node) {
        const std::size_t depth = measure(node) + (is_in_resources() ? 2 : 4);
        if (builder_.fault() != nullptr) {
            fail(name, builder_.fault());
        } else if (builder_.was_too_deep() || depth > deepest_tree) {
            fail(name, json_limits::too_deep());
        } else if (values_ > limits_.values) {
            fail(name, limits_.too_many_values());
        }
        lines_.append(std::exchange(has_lines_, true) ? ",\n" : "\n").append(is_in_resources() ? 4 : 8, ' ');
        append_quoted(lines_, name);
        lines_ += ": ";
        append_json(lines_, node);
        check_length(lines_);
    }

    void fail(const char* name, const std::string& cause) {
        if (ok()) {
            error_ = is_in_resources() ? std::string{"the resource "} + name + ' ' + cause
                                       : std::string{name} + " of entity " +
                                             std::to_string(numbers_[ends_.size()]) + ' ' + cause;
        }
    }

    void check_length(const std::string& text) {
        if (ok() && text.size() > limits_.bytes) {
            error_ = limits_.too_long();
        }
    }

    std::vector<index> numbers_;
    std::vector<bool> is_named_;
    json_limits limits_;
    tree_builder builder_;
    std::string lines_;  // What follows `"components": {` for each entity, and then the resources.
    std::vector<std::size_t> ends_;  // Of each entity, in lines_.
    std::size_t values_ = numbers_.empty() ? 1 : values_of_entity;
    bool has_lines_ = false;  // In the object that is open.
    bool has_holders_ = false;
    std::string error_;
};

}  // namespace recs::detail
