// Small tools for writing code.
#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace recs::gen::emit {

class text {
public:
    template <class... Values>
    void line(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
        text_ += '\n';
    }

    void blank() { text_ += '\n'; }

    [[nodiscard]] const std::string& str() const { return text_; }

private:
    std::string text_;
};

std::string string_literal(std::string_view content);

// "1 bit", "2 bits".
std::string counted(std::size_t count, const char* noun);

// convert(item) for each item.
template <class Range, class Convert>
std::vector<std::string> strings_of(const Range& items, Convert convert) {
    std::vector<std::string> strings;
    std::transform(items.begin(), items.end(), std::back_inserter(strings), convert);
    return strings;
}

std::string joined(const std::vector<std::string>& items, std::string_view separator = ", ");

// Joins with commas, one item to a line at `indent` when one line would be too long.
std::string wrapped(const std::vector<std::string>& items, std::size_t indent);

}  // namespace recs::gen::emit
