#include <set>
#include <sstream>

#include "cases.h"
#include "diagnostics/source_text.h"
#include "frontend/lexer.h"
#include "support/catch.h"

using namespace recs::gen;

TEST_CASE("the manual lists exactly the errors and warnings that the code reports", "[docs]") {
    std::set<std::string> reported;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test::source_root / "src")) {
        const std::string text = read_source(entry.path()).value_or("");
        const frontend::token_list tokens(text);
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const std::string_view name = tokens[i + 2].text;
            if ((tokens.is(i, "error") || tokens.is(i, "warning")) && tokens.is(i + 1, "(") &&
                name.starts_with('"') && tokens.is(i + 3, ",")) {
                reported.emplace(name.substr(1, name.size() - 2));
            }
        }
    }

    std::set<std::string> listed;
    std::istringstream page(read_source(test::source_root / "docs/errors.md").value_or(""));
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with("| `")) {
            listed.insert(line.substr(3, line.find('`', 3) - 3));
        }
    }
    REQUIRE(!reported.empty());
    CHECK(listed == reported);
}
