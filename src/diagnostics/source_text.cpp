#include "diagnostics/source_text.h"

#include <algorithm>

#include "io/read_file.h"

namespace recs::gen::diagnostics {

source_text::source_text(std::string bytes) : bytes_(std::move(bytes)) {
    line_starts_.push_back(bytes_.starts_with(io::byte_order_mark) ? io::byte_order_mark.size() : 0);
    for (std::size_t i = 0; i < bytes_.size(); ++i) {
        if (bytes_[i] == '\n' || (bytes_[i] == '\r' && bytes_[i + 1] != '\n')) {
            line_starts_.push_back(i + 1);
        }
    }
}

std::optional<std::string_view> source_text::line(unsigned number) const {
    if (number == 0 || number > line_starts_.size()) {
        return std::nullopt;
    }
    const std::string_view rest = std::string_view(bytes_).substr(line_starts_[number - 1]);
    return rest.substr(0, rest.find_first_of("\r\n"));
}

std::pair<unsigned, unsigned> source_text::line_and_column(std::size_t offset) const {
    offset = std::max(offset, line_starts_.front());
    const auto next = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
    return {static_cast<unsigned>(next - line_starts_.begin()), static_cast<unsigned>(offset - next[-1] + 1)};
}

}  // namespace recs::gen::diagnostics
