#include "diagnostics/print.h"

#include <fmt/core.h>

#include <map>

#include "diagnostics/source_text.h"
#include "io/read_file.h"

namespace recs::gen::diagnostics {
namespace {

// Keeps the excerpt of a generated or minified line readable.
constexpr std::size_t max_bytes_beside_caret = 120;

// The length of the UTF-8 character that starts the text, or 0 if it is invalid or a control.
std::size_t printable_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) {
        return (lead >= 0x20 && lead != 0x7F) || lead == '\t' ? 1 : 0;
    }
    const std::size_t length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (std::size_t i = 1; i < length; ++i) {
        if (i >= text.size() || (static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80U) {
            return 0;
        }
    }
    return length;
}

std::string excerpt(std::string_view line, const model::position& where) {
    const std::size_t caret = std::min<std::size_t>(where.column == 0 ? 0 : where.column - 1, line.size());
    const std::size_t first = caret > max_bytes_beside_caret ? caret - max_bytes_beside_caret : 0;
    const std::size_t last = std::min(line.size(), caret + max_bytes_beside_caret);
    std::string text = first > 0 ? "..." : "";
    std::string padding(text.size(), ' ');
    for (std::size_t i = first; i < last;) {
        const std::size_t length = printable_length(line.substr(i));
        text += length == 0 ? "?" : line.substr(i, length);
        if (i < caret) {
            padding += line[i] == '\t' ? '\t' : ' ';
        }
        i += std::max<std::size_t>(length, 1);
    }
    const std::string number = fmt::format("{:5}", where.line);
    return fmt::format("{} | {}{}\n{} | {}^\n", number, text, last < line.size() ? "..." : "",
                       std::string(number.size(), ' '), padding);
}

class printer {
public:
    std::string entry(const model::position& where, std::string_view level, std::string_view message) {
        if (where.file.empty()) {
            return fmt::format("{}{}: {}\n", level == "note" ? "  " : "recs-gen: ", level, message);
        }
        if (where.line == 0) {
            return fmt::format("{}: {}: {}\n", where.file, level, message);
        }
        const auto line = text_of(where.file).line(where.line);
        return fmt::format("{}:{}:{}: {}: {}\n{}", where.file, where.line, where.column, level, message,
                           line && !line->empty() ? excerpt(*line, where) : "");
    }

private:
    const source_text& text_of(const std::string& file) {
        auto known = files_.find(file);
        if (known == files_.end()) {
            known = files_.emplace(file, source_text(io::read_regular_file(file).value_or(""))).first;
        }
        return known->second;
    }

    std::map<std::string, source_text> files_;
};

}  // namespace

std::string print(const collector& problems) {
    printer out;
    std::string text;
    for (const diagnostic& each : problems.all()) {
        text += out.entry(each.where, each.level == severity::error ? "error" : "warning",
                          fmt::format("{} [{}]", each.message, each.name));
        for (const note& remark : each.notes) {
            text += out.entry(remark.where, "note", remark.message);
        }
    }
    return text;
}

}  // namespace recs::gen::diagnostics
