#include "cases.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "diagnostics/print.h"
#include "io/read_file.h"
#include "model_text.h"
#include "pipeline/load.h"
#include "support/catch.h"

namespace recs::gen::test {

namespace fs = std::filesystem;

std::vector<fs::path> headers_in(const std::string& folder) {
    std::vector<fs::path> headers;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(source_root / "tests/generator" / folder)) {
        if (entry.path().extension() == ".h" && entry.path().stem().extension() != ".recs") {
            headers.push_back(entry.path());
        }
    }
    std::sort(headers.begin(), headers.end());
    REQUIRE(!headers.empty());
    return headers;
}

std::string outcome(const fs::path& directory, frontend::request request) {
    const fs::path before = fs::current_path();
    fs::current_path(directory);
    request.runtime_include = source_root / "include";
    diagnostics::collector problems;
    const pipeline::loaded result = pipeline::load(request, problems);
    std::string text = diagnostics::print(problems);
    fs::current_path(before);
    if (!problems.has_errors()) {
        REQUIRE(result.program);
        text += model_text(*result.program);
    }
    return text;
}

void check_against(const fs::path& expected, const std::string& actual) {
    const char* update = std::getenv("RECS_UPDATE_EXPECTED");
    if (update != nullptr && std::string(update) == "1") {
        std::ofstream(expected, std::ios::binary) << actual;
    }
    INFO(expected.string() << " (RECS_UPDATE_EXPECTED=1 rewrites it)");
    CHECK(actual == io::read_regular_file(expected).value_or("(no such file)"));
}

}  // namespace recs::gen::test
