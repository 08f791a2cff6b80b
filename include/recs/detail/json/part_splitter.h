// Takes nlohmann-json's SAX events, and hands over each entity and the resources as a tree as soon as it is
// complete, so that there is never a tree of the whole file.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recs/detail/json/file_reader.h"
#include "recs/detail/json/json_limits.h"

namespace recs::detail {

// Each event returns false to stop the parser, and has then set the reader's error.
class part_splitter {
public:
    // `text` is what is being parsed, for lines and columns.
    part_splitter(file_reader& reader, json_limits limits, std::string_view text = {})
        : reader_{reader}, context_{reader.context()}, limits_{limits}, text_{text} {}

    bool null() { return add({}); }
    bool boolean(bool value) { return add(boolean_node(value)); }
    bool number_unsigned(std::uint64_t value) { return add(integer_node({value})); }
    bool number_float(double, const std::string& text) { return add(value_node{node_kind::number, text}); }
    bool string(std::string text) { return add(value_node{node_kind::string, std::move(text)}); }

    // The parser calls it only after a minus sign.
    bool number_integer(std::int64_t value) {
        return add(value == 0 ? value_node{node_kind::number, "-0"}
                              : integer_node({static_cast<std::uint64_t>(value), value < 0}));
    }

    template <class Bytes>
    bool binary(const Bytes&) {
        return fail_inside("holds a value that JSON text cannot; write it as an array or a string");
    }

    bool start_object(std::size_t) { return open(node_kind::object); }
    bool start_array(std::size_t) { return open(node_kind::list); }
    bool end_object() { return has_unique_keys() && close(); }
    bool end_array() { return close(); }

    bool key(std::string name) {
        key_ = std::move(name);
        if (open_.size() != 1) {
            return true;
        }
        if (key_ != "entities" && key_ != "resources") {
            return context_.fail_unknown("key", key_, {"entities", "resources"});
        }
        return !std::exchange(key_ == "entities" ? had_entities_ : had_resources_, true) ||
               fail_repeated(key_);
    }

    bool parse_error(std::size_t bytes_read, const std::string& token, const std::exception& error) {
        const std::size_t at = bytes_read == 0 ? 0 : bytes_read - 1;
        const std::string cause = cause_in(error.what(), token);
        return fail_at_byte(at, cause + "; " + advice_for(cause, at));
    }

    // After a whole document. The parser takes a zero byte for the end, and so has not seen what follows one.
    bool check_end() {
        const std::size_t zero = text_.find('\0');
        return zero == std::string_view::npos ||
               text_.find_first_not_of('\0', zero) == std::string_view::npos ||
               fail_at_byte(zero, "a zero byte hides the rest of the file; remove it");
    }

private:
    bool fail_at_byte(std::size_t at, const std::string& message) {
        const std::string_view before = text_.substr(0, at);
        const std::string_view line = before.substr(before.rfind('\n') + 1);
        const auto begins_character = [](char c) { return (static_cast<unsigned char>(c) & 0xc0U) != 0x80; };
        return context_.fail_at(
            "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", column " +
                std::to_string(std::count_if(line.begin(), line.end(), begins_character) + 1),
            message);
    }

    [[nodiscard]] const char* advice_for(std::string_view cause, std::size_t at) const {
        const std::string_view rest = text_.substr((std::min)(at, text_.size()));
        const std::string_view before = text_.substr(0, at);
        if (cause.starts_with("number overflow")) {
            return R"(write a smaller number, or "Infinity")";
        }
        if (rest.starts_with("NaN") || rest.starts_with("Infinity")) {
            return "put it in double quotes";
        }
        const bool follows_comma = before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with(',');
        return follows_comma && (rest.starts_with(']') || rest.starts_with('}'))
                   ? "remove the comma before it"
                   : "the file must be JSON, in UTF-8";
    }

    // Without the library's code and position, and with only the end of the token, which may be any bytes.
    static std::string cause_in(std::string message, const std::string& token) {
        if (const std::size_t quote = message.find('\'' + token + '\''); quote != std::string::npos) {
            constexpr std::size_t shown = 24;
            message.replace(quote + 1, token.size(),
                            token.size() > shown ? "..." + excerpt_of(token.substr(token.size() - shown))
                                                 : excerpt_of(token));
        }
        const std::size_t start = message.find("syntax error");
        return message.substr(start != std::string::npos ? start : message.find("] ") + 2);
    }

    [[nodiscard]] bool is_in_entities() const {
        return open_.size() >= 2 && open_[1].kind == node_kind::list;
    }

    // Checks a value that begins, and gives it its key.
    bool admit(value_node& node) {
        if (open_.empty()) {
            return context_.expect(node, node_kind::object, R"(an object with "entities" and "resources")");
        }
        if (open_.back().kind == node_kind::object) {
            node.key = std::move(key_);
        }
        if (open_.size() == 1) {
            const scoped_step step{context_.place, node.key};
            values_ = node.key == "entities" ? 0 : 1;
            return node.key == "entities" ? context_.expect(node, node_kind::list, "an array")
                                          : context_.expect(node, node_kind::object, "an object");
        }
        return ++values_ <= limits_.values ||
               fail_inside(limits_.too_many_values(), is_in_entities() ? 3 : 2);
    }

    bool add(value_node&& node) { return admit(node) && complete(std::move(node)); }

    bool open(node_kind kind) {
        value_node node{kind};
        if (!admit(node)) {
            return false;
        }
        open_.push_back(std::move(node));
        return open_.size() <= deepest_tree || fail_inside(json_limits::too_deep(), 5);
    }

    bool close() {
        value_node node = std::move(open_.back());
        open_.pop_back();
        return complete(std::move(node));
    }

    bool complete(value_node&& node) {
        if (open_.size() <= 1) {
            return node.key != "resources" || reader_.read_resources(node);
        }
        if (open_.size() == 2 && is_in_entities()) {
            values_ = 0;
            return reader_.read_entity(node);
        }
        open_.back().items.push_back(std::move(node));
        return true;
    }

    bool has_unique_keys() {
        keys_.clear();
        for (const value_node& item : open_.back().items) {
            keys_.emplace_back(item.key);
        }
        std::sort(keys_.begin(), keys_.end());
        const auto repeated = std::adjacent_find(keys_.begin(), keys_.end());
        return repeated == keys_.end() || fail_repeated(*repeated);
    }

    bool fail_repeated(std::string_view name) {
        return fail_inside("the key " + quoted_excerpt(name) + " is repeated; remove one");
    }

    // At the innermost array or object that is open, or at the one on that level.
    bool fail_inside(const std::string& cause, std::size_t level = nowhere) {
        file_place place;
        for (std::size_t i = 1; i < open_.size() && i != level; ++i) {
            const value_node& holder = open_[i - 1];
            place.steps.push_back({open_[i].key, holder.kind == node_kind::object ? nowhere
                                                 : i == 2                         ? reader_.entity_count()
                                                                                  : holder.items.size()});
        }
        if (is_in_entities() && open_.size() > 2) {
            place.entity_name = name_in(open_[2]);
        }
        return context_.fail_at(place.text(), cause);
    }

    file_reader& reader_;
    read_context& context_;
    json_limits limits_;
    std::string_view text_;
    std::vector<value_node> open_;
    std::string key_;
    std::vector<std::string_view> keys_;
    std::size_t values_ = 0;  // In the entity or the resources.
    bool had_entities_ = false;
    bool had_resources_ = false;
};

}  // namespace recs::detail
