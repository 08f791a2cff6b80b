// Writes a JSON document as it goes, in the layout of nlohmann's dump(2), which needs the whole in memory.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "emit/sink.h"

namespace recs::gen::emit {

// A key needs no escaping. It is empty for an element of an array, and for the document.
class json_stream {
public:
    explicit json_stream(const sink& to) : to_{to} {}

    void open_object() { open({}, '{', '}'); }
    void open_array(std::string_view key) { open(key, '[', ']'); }
    // Closing the document also hands the rest of it to the sink.
    void close();

    void write(std::string_view key, const nlohmann::ordered_json& value);
    // Each member of the object.
    void write_members(const nlohmann::ordered_json& object);
    // These two are several times quicker than write().
    void write_string(std::string_view key, std::string_view text);
    void write_literal(std::string_view key, std::string_view json);

private:
    void open(std::string_view key, char opener, char closer);
    void begin_value(std::string_view key);
    void new_line();

    const sink& to_;
    std::string pending_;
    std::string closers_;   // Of what is open, innermost last.
    bool is_empty_ = true;  // Whether the innermost has no value yet.
};

}  // namespace recs::gen::emit
