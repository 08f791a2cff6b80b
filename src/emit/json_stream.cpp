#include "emit/json_stream.h"

#include <algorithm>

namespace recs::gen::emit {
namespace {

constexpr int indent = 2;
constexpr std::size_t piece_bytes = std::size_t{1} << 16;

}  // namespace

void json_stream::close() {
    const char closer = closers_.back();
    closers_.pop_back();
    if (!is_empty_) {
        new_line();
    }
    is_empty_ = false;
    pending_ += closer;
    if (closers_.empty()) {
        pending_ += '\n';
    }
    if (closers_.empty() || pending_.size() >= piece_bytes) {
        to_(pending_);
        pending_.clear();
    }
}

void json_stream::write(std::string_view key, const nlohmann::ordered_json& value) {
    begin_value(key);
    // A file's name need not be UTF-8.
    for (const char c : value.dump(indent, ' ', false, nlohmann::ordered_json::error_handler_t::replace)) {
        if (c == '\n') {
            new_line();
        } else {
            pending_ += c;
        }
    }
}

void json_stream::write_members(const nlohmann::ordered_json& object) {
    for (const auto& member : object.items()) {
        write(member.key(), member.value());
    }
}

void json_stream::write_string(std::string_view key, std::string_view text) {
    if (std::any_of(text.begin(), text.end(),
                    [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; })) {
        write(key, text);
        return;
    }
    begin_value(key);
    pending_.append(1, '"').append(text) += '"';
}

void json_stream::write_literal(std::string_view key, std::string_view json) {
    begin_value(key);
    pending_ += json;
}

void json_stream::open(std::string_view key, char opener, char closer) {
    begin_value(key);
    pending_ += opener;
    closers_ += closer;
    is_empty_ = true;
}

void json_stream::begin_value(std::string_view key) {
    if (!is_empty_) {
        pending_ += ',';
    }
    is_empty_ = false;
    if (!closers_.empty()) {
        new_line();
    }
    if (!key.empty()) {
        pending_.append(1, '"').append(key) += "\": ";
    }
}

void json_stream::new_line() {
    pending_.append(1, '\n').append(closers_.size() * indent, ' ');
}

}  // namespace recs::gen::emit
