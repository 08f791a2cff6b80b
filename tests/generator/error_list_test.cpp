#include <iterator>
#include <set>
#include <sstream>

#include "cases.h"
#include "diagnostics/names.h"
#include "io/read_file.h"
#include "support/catch.h"

using namespace recs::gen;

TEST_CASE("the manual lists exactly the errors and warnings that the code reports", "[docs]") {
    const std::set<std::string> reported(std::begin(diagnostics::all_names),
                                         std::end(diagnostics::all_names));

    std::set<std::string> listed;
    std::istringstream page(io::read_regular_file(test::source_root / "docs/errors.md").value_or(""));
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with("| `")) {
            listed.insert(line.substr(3, line.find('`', 3) - 3));
        }
    }
    REQUIRE(!reported.empty());
    CHECK(listed == reported);
}
