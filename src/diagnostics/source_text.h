// A file's bytes, and its lines as a compiler counts them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace recs::gen::diagnostics {

class source_text {
public:
    explicit source_text(std::string bytes);

    // Without its line break. Empty past the end.
    [[nodiscard]] std::optional<std::string_view> line(unsigned number) const;
    // Columns count bytes, except for a byte order mark.
    [[nodiscard]] std::pair<unsigned, unsigned> line_and_column(std::size_t offset) const;

private:
    std::string bytes_;
    std::vector<std::size_t> line_starts_;
};

}  // namespace recs::gen::diagnostics
