// What all parts of reading a file share: the place, the first error, the names of entities, and the reading
// of numbers and handles. A function that returns false has set the error.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recs/detail/json/decimal_number.h"
#include "recs/detail/json/entity_names.h"
#include "recs/detail/json/file_place.h"

namespace recs::detail {

class read_context {
public:
    file_place place;
    entity_names names;

    [[nodiscard]] bool ok() const { return error_.empty(); }
    [[nodiscard]] const std::string& error() const { return error_; }

    bool fail_at(const std::string& where, const std::string& cause) {
        if (ok()) {
            error_ = where + ": " + cause;
        }
        return false;
    }

    bool fail(const std::string& cause) { return fail_at(place.text(), cause); }

    bool fail_unknown(const char* noun, std::string_view name, const std::vector<std::string_view>& known) {
        return fail(std::string{"there is no "} + noun + ' ' + quoted_excerpt(name) + "; " +
                    suggestion_for(name, known));
    }

    bool fail_type(const value_node& found, const std::string& wanted) {
        return fail("found " + description_of(found) + "; write " + wanted);
    }

    bool fail_range(const value_node& number, const std::string& advice) {
        return fail(excerpt_of(number.text) + " does not fit; " + advice);
    }

    bool expect(const value_node& node, node_kind kind, const char* wanted) {
        return node.kind == kind || fail_type(node, wanted);
    }

    bool expect_list(const value_node& node, std::size_t longest) {
        return expect(node, node_kind::list, "an array") &&
               (node.items.size() <= longest || fail("found " + std::to_string(node.items.size()) +
                                                     " elements; write at most " + std::to_string(longest)));
    }

    bool read_boolean(const value_node& node, bool& value) {
        value = node.text == "true";
        return expect(node, node_kind::boolean, "true or false");
    }

    bool read_integer(const value_node& node, std::int64_t lowest, std::uint64_t highest,
                      wide_integer& value) {
        if (node.kind != node_kind::number || is_not_finite(node)) {
            return fail_type(node, "a whole number");
        }
        const decimal_number number{node.text};
        if (!number.is_whole()) {
            return fail_type(node, "a whole number");
        }
        const bool fits =
            number.to_integer(value) &&
            (value.negative ? static_cast<std::int64_t>(value.bits) >= lowest : value.bits <= highest);
        return fits || fail_range(node, "write a number from " + std::to_string(lowest) + " to " +
                                            std::to_string(highest));
    }

    // By name, or as a number.
    bool read_enum(const value_node& node, const enumerator_list& enumerators, std::int64_t lowest,
                   std::uint64_t highest, wide_integer& value) {
        if (node.kind == node_kind::number || enumerators.empty()) {
            return read_integer(node, lowest, highest, value);
        }
        if (!expect(node, node_kind::string, "the name of an enumerator")) {
            return false;
        }
        for (const auto& [name, bits] : enumerators) {
            if (name == node.text) {
                value = wide_integer::from(bits, lowest < 0);
                return true;
            }
        }
        std::vector<std::string_view> known;
        for (const auto& each : enumerators) {
            known.push_back(each.name);
        }
        return fail_unknown("enumerator", node.text, known);
    }

    template <portable_float T>
    bool read_float(const value_node& node, bits_of<T>& bits) {
        constexpr bits_of<T> sign = ~(~bits_of<T>{0} >> 1U);
        if (is_not_finite(node)) {
            bits = node.text == "NaN" ? std::bit_cast<bits_of<T>>(std::numeric_limits<T>::quiet_NaN())
                                      : infinity_bits<T> | (node.text[0] == '-' ? sign : 0);
            return true;
        }
        if (!expect(node, node_kind::number, R"(a number, "NaN", "Infinity" or "-Infinity")")) {
            return false;
        }
        bits = std::bit_cast<bits_of<T>>(decimal_number{node.text}.to_float<T>());
        return (bits & ~sign) != infinity_bits<T> ||
               fail_range(node, R"(write a smaller number, or "Infinity")");
    }

    // Gives a placeholder, which is rewritten once the entities are made.
    bool read_handle(const value_node& node, entity& value) {
        value = node.kind == node_kind::string ? names.use(node.text, place) : null;
        return node.kind == node_kind::null ||
               expect(node, node_kind::string, "the name of an entity, or null");
    }

    // A string, or an array of its bytes.
    bool read_text(const value_node& node, std::string& text) {
        if (node.kind != node_kind::list) {
            text = node.text;
            return expect(node, node_kind::string, "a string");
        }
        for (const value_node& item : node.items) {
            const scoped_step step{place, text.size()};
            wide_integer byte;
            if (!read_integer(item, 0, 255, byte)) {
                return false;
            }
            text += static_cast<char>(byte.bits);
        }
        return true;
    }

private:
    // A string in a file, but a JSON value in memory may hold such a number.
    static bool is_not_finite(const value_node& node) {
        return node.text == "NaN" || node.text == "Infinity" || node.text == "-Infinity";
    }

    std::string error_;
};

}  // namespace recs::detail
