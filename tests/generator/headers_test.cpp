// Each NAME.h has a NAME.txt with its exact diagnostics or its model, the same from every libclang.
#include "cases.h"
#include "support/catch.h"

using namespace recs::gen::test;

namespace {

void check_folder(const std::string& folder) {
    for (std::filesystem::path header : headers_in(folder)) {
        const std::string actual = outcome(header.parent_path(), {{header.filename()}, {}, {}, {}});
        check_against(header.replace_extension(".txt"), actual);
    }
}

}  // namespace

TEST_CASE("faulty headers give their exact diagnostics", "[frontend]") {
    check_folder("rejected");
}

TEST_CASE("real headers give their exact model", "[frontend]") {
    check_folder("accepted");
}
