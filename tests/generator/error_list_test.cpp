#include <filesystem>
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

TEST_CASE("every listed name is one that some input gets", "[docs]") {
    std::string outcomes;
    for (const char* folder : {"accepted", "rejected"}) {
        for (std::filesystem::path header : test::headers_in(folder)) {
            outcomes += io::read_regular_file(header.replace_extension(".txt")).value_or("");
        }
    }
    std::set<std::string> without_a_case;
    for (const std::string_view name : diagnostics::all_names) {
        if (outcomes.find('[' + std::string(name) + ']') == std::string::npos) {
            without_a_case.emplace(name);
        }
    }
    // These take a broken installation, a huge header or a schedule, none of which those cases have.
    CHECK(without_a_case == std::set<std::string>{"unreadable-header", "builtin-headers-missing",
                                                  "libclang-failed", "no-temporary-directory",
                                                  "too-many-components", "too-many-systems",
                                                  "order-against-groups", "schedule-cycle"});
}
